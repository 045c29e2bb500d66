/* A selection in its three forms, and how a change to them travels from the authority to the seat. */
#ifndef MUSTER_COMMON_SELECTION_LISTS_H
#define MUSTER_COMMON_SELECTION_LISTS_H

#include "common/list_change.h"

typedef struct {
    id_list selection, panel, subgroup;
} selection_lists;

/*
 * What the seat has been told, which both sides keep alike. They also remember what the latest large recall of each
 * group selected, so that recalling it again costs a few bytes. This rests on nothing but the authority's messages,
 * so a replay of those needs no groups.
 */
typedef struct {
    selection_lists now;
    selection_lists *recalls; /* without subgroups */
    uint32_t recall_count;    /* 0 where no selection can be large */
} told_selections;

enum {
    NO_RECALL = 0 /* else 1 + the group */
};

static inline uint64_t longest_selection_record(uint32_t capacity)
{
    /* The subgroup is only ever a thinning of the panel, at a byte or less for each unit. */
    return 2 * longest_list_change(capacity) + capacity + longest_list_change(0);
}

selection_lists mst_claim_selection(memory_claims *claims, uint32_t capacity);
told_selections mst_claim_told(memory_claims *claims, uint32_t capacity, uint32_t groups);
void mst_told_forget(told_selections *told);
/* Writes a record, unless the seat has nothing to learn. `recall` is the one that made the selection. */
void mst_put_selection(wire_writer *writer, told_selections *told, const selection_lists *lists, uint32_t recall);
/* Writes the records that bring a seat which knows nothing to `told`. */
void mst_put_all_told(wire_writer *writer, const told_selections *told);
/* X25: a group of the player whom an observer follows. */
void mst_put_followed_group(wire_writer *writer, uint32_t number, const id_list *members);
/* The fields of RECORD_SELECTION and of RECORD_SELECTION_CHANGE. Without `apply` they only check the bytes. */
void mst_get_selection(wire_reader *reader, told_selections *told, bool apply, id_scratch *scratch);
void mst_get_selection_change(wire_reader *reader, told_selections *told, bool apply);

#endif
