/* An ordered list of up to 64 ids: a selection, a group or a request. */
#ifndef MUSTER_COMMON_ID_LIST_H
#define MUSTER_COMMON_ID_LIST_H

#include <muster/controls.h>

#include <string.h>

typedef struct {
    uint32_t count;
    muster_id ids[MUSTER_MAX_SELECTION];
} id_list;

static inline muster_ids ids_of(const id_list *list)
{
    return (muster_ids){list->ids, list->count};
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
    return list->count == MUSTER_MAX_SELECTION;
}

/* Does nothing if the id is there already or the list is full. */
static inline void ids_add(id_list *list, muster_id id)
{
    if (!ids_full(list) && !ids_contain(list, id))
        list->ids[list->count++] = id;
}

static inline void ids_remove(id_list *list, muster_id id)
{
    uint32_t index = ids_find(list, id);
    if (index == list->count)
        return;
    list->count--;
    memmove(&list->ids[index], &list->ids[index + 1], (list->count - index) * sizeof id);
}

/* Puts `new_id` in the place of `old_id`, and returns whether there was one. */
static inline bool ids_replace(id_list *list, muster_id old_id, muster_id new_id)
{
    if (old_id == new_id || !ids_contain(list, old_id))
        return false;
    ids_remove(list, new_id);
    list->ids[ids_find(list, old_id)] = new_id;
    return true;
}

static inline bool ids_equal(const id_list *a, const id_list *b)
{
    if (a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (a->ids[i] != b->ids[i])
            return false;
    return true;
}

/* Copies only the part in use. */
static inline void ids_copy(id_list *to, const id_list *from)
{
    to->count = from->count;
    if (from->count == 1)
        to->ids[0] = from->ids[0];
    else
        memcpy(to->ids, from->ids, from->count * sizeof from->ids[0]);
}

#endif
