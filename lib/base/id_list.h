/* An ordered list of ids, such as a selection or a group, and an index that keeps work on long ones linear. */
#ifndef MUSTER_BASE_ID_LIST_H
#define MUSTER_BASE_ID_LIST_H

#include "base/basics.h"
#include "base/memory.h"

#include <muster/controls.h>

typedef struct {
    muster_id *ids;
    uint32_t count, capacity;
} id_list;

/* A hash table of places in one list. It is made for one piece of work, at a cost in proportion to that list. */
typedef struct {
    uint32_t *places; /* 1 + the index in the list, or 0 */
    uint32_t mask, capacity;
    const muster_id *ids;
} id_index;

/* What work on lists may overwrite. */
typedef struct {
    id_index index;
    id_list spare;
} id_scratch;

id_list mst_claim_list(memory_claims *claims, uint32_t capacity);
id_index mst_claim_index(memory_claims *claims, uint32_t capacity);
id_scratch mst_claim_scratch(memory_claims *claims, uint32_t capacity);

static inline muster_ids ids_of(const id_list *list)
{
    return (muster_ids){list->ids, list->count};
}

static inline bool ids_are_given(muster_ids units)
{
    return units.ids || units.count == 0;
}

/* The id's index, or the count if it is not there. */
static inline uint32_t ids_find(const id_list *list, muster_id id)
{
    uint32_t index = 0;
    while (index < list->count && list->ids[index] != id)
        index++;
    return index;
}

static inline bool ids_contain(const id_list *list, muster_id id)
{
    return ids_find(list, id) < list->count;
}

static inline bool ids_full(const id_list *list)
{
    return list->count == list->capacity;
}

static inline void ids_push(id_list *list, muster_id id)
{
    assert(!ids_full(list));
    list->ids[list->count++] = id;
}

static inline bool ids_equal(const id_list *a, const id_list *b)
{
    if (a->count != b->count || a->count == 0)
        return a->count == b->count;
    return a->ids[0] == b->ids[0] && (a->count == 1 || memcmp(a->ids, b->ids, a->count * sizeof a->ids[0]) == 0);
}

/* The ids may be part of the list itself. */
static inline void ids_set(id_list *list, muster_ids units)
{
    assert(units.count <= list->capacity);
    list->count = (uint32_t)units.count;
    if (units.count == 1)
        list->ids[0] = units.ids[0];
    else if (units.count)
        memmove(list->ids, units.ids, units.count * sizeof units.ids[0]);
}

static inline void ids_copy(id_list *to, const id_list *from)
{
    ids_set(to, ids_of(from));
}

/* Indexes the list as it is, with room for it to grow to `most` ids. */
void mst_index_begin(id_index *index, const id_list *list, uint32_t most);

/* Where the id's place is in the table, or the empty entry where it would go. */
static inline uint32_t *index_entry_for(const id_index *index, muster_id id)
{
    uint32_t at = scatter(id) & index->mask;
    while (index->places[at] && index->ids[index->places[at] - 1] != id)
        at = (at + 1) & index->mask;
    return &index->places[at];
}

/* 1 + the id's index in the list, or 0. */
static inline uint32_t index_find(const id_index *index, muster_id id)
{
    return *index_entry_for(index, id);
}

/* Appends the id to the indexed list unless it is there, and returns whether it did. */
static inline bool index_add(id_index *index, id_list *list, muster_id id)
{
    uint32_t *entry = index_entry_for(index, id);
    if (*entry)
        return false;
    ids_push(list, id);
    *entry = list->count;
    return true;
}

void mst_ids_remove(id_list *list, muster_id id);
/* Puts `new_id` in the place of `old_id`, and returns whether there was one. */
bool mst_ids_replace(id_list *list, muster_id old_id, muster_id new_id);
/* Appends those that are not in the list, for as long as there is room. */
void mst_ids_add_all(id_list *list, muster_ids units, id_index *index);
/* The list must not hold the id 0. */
void mst_ids_remove_all(id_list *list, muster_ids units, id_index *index);
/* None is 0, and none stands twice. */
bool mst_ids_are_units(const id_list *list, id_index *index);

#endif
