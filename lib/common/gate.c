#include "common/gate.h"

enum {
    JUDGED_TOGETHER = 32,
    MOST_IN_CACHE = 512 /* More units than this are worth fetching ahead. */
};

typedef struct {
    uint32_t most; /* that can come to be kept */
    verdict first; /* on the first that is kept */
} sieve;

/* Returns whether any of the units can be selected at all. */
static bool sift(const gate *rules, sieve *state, muster_ids units, uint32_t limit)
{
    id_list *kept = &rules->scratch->spare;
    id_index *index = &rules->scratch->index;
    bool any = false;
    for (size_t i = 0; i < units.count; i++) {
        if (units.count > MOST_IN_CACHE && i % JUDGED_TOGETHER == 0)
            rules->prefetch(rules->context, (muster_ids){units.ids + i, at_most(units.count - i, JUDGED_TOGETHER)});
        verdict judged = units.ids[i] ? rules->judge(rules->context, units.ids[i]) : (verdict){0};
        if (judged.standing == STANDING_NONE)
            continue;
        any = true;
        if (judged.standing > state->first.standing) {
            state->first = judged;
            ids_set(kept, (muster_ids){&units.ids[i], 1});
            if (state->most > 1)
                mst_index_begin(index, kept, state->most);
        } else if (judged.standing < state->first.standing || kept->count >= limit || judged.solitary ||
                   state->first.solitary || !index_add(index, kept, units.ids[i])) {
            continue;
        }
        if (rules->slots)
            rules->slots[kept->count - 1] = judged.slot;
    }
    return any;
}

bool mst_gate_sift(const gate *rules, id_list *selection, muster_select_mode mode, muster_ids units)
{
    assert(rules->limit > 0 && rules->limit <= selection->capacity);
    if (units.count == 0) {
        if (mode == MUSTER_SELECT_REPLACE)
            selection->count = 0;
        return true;
    }
    mode = mode_for(selection, mode, units);
    if (mode == MUSTER_SELECT_REMOVE) {
        mst_ids_remove_all(selection, units, &rules->scratch->index);
        return true;
    }
    muster_ids staying = mode == MUSTER_SELECT_ADD && !rules->single ? ids_of(selection) : (muster_ids){0};
    sieve state = {.most = at_most(staying.count + units.count, rules->limit)};
    if (staying.count)
        sift(rules, &state, staying, rules->limit);
    if (!sift(rules, &state, units, rules->single ? 1 : smaller(rules->limit, rules->cap)))
        return false;
    ids_copy(selection, &rules->scratch->spare);
    return true;
}
