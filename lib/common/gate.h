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
} verdict;

typedef struct {
    verdict (*judge)(const void *context, muster_id unit);
    const void *context;
    id_scratch *scratch;
    uint32_t limit; /* the authority's */
    uint32_t cap;   /* the seat's for this request; it never trims what is selected already */
    bool single;    /* G9 */
} gate;

static inline verdict verdict_on(uint32_t flags, uint32_t selection_class, bool controlled)
{
    if (!is_selectable(flags, controlled))
        return (verdict){STANDING_NONE, false};
    if (!controlled)
        return (verdict){STANDING_INSPECTED, true};
    return (verdict){(uint16_t)(STANDING_MOBILE + MUSTER_CLASS_MOBILE - class_of(flags, selection_class)),
                     flags & MUSTER_UNIT_SOLITARY};
}

/* What a toggle comes to. */
muster_select_mode mst_gate_mode(const id_list *selection, muster_select_mode mode, muster_ids units);
/* Returns false, leaving the selection as it was, if none of the units survives. They may be the selection itself. */
bool mst_gate_apply(const gate *rules, id_list *selection, muster_select_mode mode, muster_ids units);

#endif
