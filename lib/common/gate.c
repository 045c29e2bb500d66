#include "common/gate.h"

#include "common/basics.h"
#include "common/unit_rules.h"

typedef struct {
    id_list kept;
    standing best;
} sieve;

standing mst_standing(uint32_t flags, bool controlled)
{
    if (!is_selectable(flags, controlled))
        return STANDING_NONE;
    if (!controlled)
        return STANDING_INSPECTED;
    return flags & MUSTER_UNIT_BUILDING ? STANDING_BUILDING : STANDING_UNIT;
}

/* Returns whether any of the units can be selected at all. */
static bool sift(const gate *rules, sieve *result, muster_ids units, uint32_t limit)
{
    bool any = false;
    for (size_t i = 0; i < units.count; i++) {
        standing rank = units.ids[i] ? rules->judge(rules->context, units.ids[i]) : STANDING_NONE;
        if (rank == STANDING_NONE)
            continue;
        any = true;
        if (rank > result->best) {
            result->best = rank;
            result->kept.count = 0;
        }
        if (rank == result->best && result->kept.count < (rank == STANDING_INSPECTED ? 1 : limit))
            ids_add(&result->kept, units.ids[i]);
    }
    return any;
}

bool mst_gate_apply(const gate *rules, id_list *selection, muster_select_mode mode, muster_ids units)
{
    if (units.count == 0) {
        if (mode == MUSTER_SELECT_REPLACE)
            selection->count = 0;
        return true;
    }
    if (mode == MUSTER_SELECT_TOGGLE)
        mode = ids_contain(selection, units.ids[0]) ? MUSTER_SELECT_REMOVE : MUSTER_SELECT_ADD;
    sieve result;
    result.best = STANDING_NONE;
    result.kept.count = 0;
    if (mode == MUSTER_SELECT_REMOVE) {
        ids_copy(&result.kept, selection); /* The units may be the selection itself. */
        for (size_t i = 0; i < units.count; i++)
            ids_remove(&result.kept, units.ids[i]);
    } else {
        if (mode == MUSTER_SELECT_ADD && !rules->single)
            sift(rules, &result, ids_of(selection), rules->limit);
        if (!sift(rules, &result, units, rules->single ? 1 : smaller(rules->limit, rules->cap)))
            return false;
    }
    ids_copy(selection, &result.kept);
    return true;
}
