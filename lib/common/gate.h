/* The one gate that every selection passes (S3, S4). The authority judges by facts, and the seat's guess by sight. */
#ifndef MUSTER_COMMON_GATE_H
#define MUSTER_COMMON_GATE_H

#include "base/id_list.h"
#include "common/unit_rules.h"

/* Only the units of the highest standing in a request are kept. Each class that the player controls has its own. */
enum {
    STANDING_NONE,
    STANDING_INSPECTED,
    STANDING_MOBILE = STANDING_INSPECTED + LAST_CLASS
};

typedef struct {
    uint16_t standing;
    bool solitary;
    uint32_t slot; /* the judge's own note of where the unit is */
} verdict;

typedef struct {
    verdict (*judge)(const void *context, muster_id unit);
    void (*prefetch)(const void *context, muster_ids units); /* for those that it is about to judge */
    const void *context;
    id_scratch *scratch;
    uint32_t *slots; /* NULL, or it gets the slot of each unit that the gate lets in */
    uint32_t limit;  /* the authority's */
    uint32_t cap;    /* the seat's for this request; it never trims what is selected already */
    bool single;     /* G9 */
} gate;

static inline verdict verdict_on(uint32_t flags, uint32_t selection_class, bool controlled)
{
    if (!is_selectable(flags, controlled))
        return (verdict){.standing = STANDING_NONE};
    if (!controlled)
        return (verdict){.standing = STANDING_INSPECTED, .solitary = true};
    return (verdict){(uint16_t)(STANDING_MOBILE + MUSTER_CLASS_MOBILE - class_of(flags, selection_class)),
                     flags & MUSTER_UNIT_SOLITARY, 0};
}

/* What a toggle comes to. */
static inline muster_select_mode mode_for(const id_list *selection, muster_select_mode mode, muster_ids units)
{
    if (mode != MUSTER_SELECT_TOGGLE)
        return mode;
    return units.count && ids_contain(selection, units.ids[0]) ? MUSTER_SELECT_REMOVE : MUSTER_SELECT_ADD;
}

bool mst_gate_sift(const gate *rules, id_list *selection, muster_select_mode mode, muster_ids units);

/* The commonest request, which needs no sieve. */
static inline bool select_alone(const gate *rules, id_list *selection, muster_id unit)
{
    verdict judged = unit ? rules->judge(rules->context, unit) : (verdict){0};
    if (judged.standing == STANDING_NONE)
        return false;
    selection->ids[0] = unit;
    selection->count = 1;
    if (rules->slots)
        rules->slots[0] = judged.slot;
    return true;
}

/* Returns false, leaving the selection as it was, if none of the units survives. They may be the selection itself. */
static inline bool gate_apply(const gate *rules, id_list *selection, muster_select_mode mode, muster_ids units)
{
    return units.count == 1 && mode == MUSTER_SELECT_REPLACE ? select_alone(rules, selection, units.ids[0])
                                                             : mst_gate_sift(rules, selection, mode, units);
}

#endif
