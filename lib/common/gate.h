/* The one gate that every selection passes (S3, S4). The authority judges by facts, and the seat's guess by sight. */
#ifndef MUSTER_COMMON_GATE_H
#define MUSTER_COMMON_GATE_H

#include "common/id_list.h"

enum {
    DEFAULT_SELECTION_LIMIT = 24
};

/* Only the units of the highest standing in a request are kept. */
typedef enum {
    STANDING_NONE,
    STANDING_INSPECTED,
    STANDING_BUILDING,
    STANDING_UNIT
} standing;

typedef struct {
    standing (*judge)(const void *context, muster_id unit);
    const void *context;
    uint32_t limit; /* the authority's */
    uint32_t cap;   /* the seat's for this request; it never trims what is selected already */
    bool single;    /* G9 */
} gate;

standing mst_standing(uint32_t flags, bool controlled);
/* Returns false, leaving the selection as it was, if none of the units survives. */
bool mst_gate_apply(const gate *rules, id_list *selection, muster_select_mode mode, muster_ids units);

#endif
