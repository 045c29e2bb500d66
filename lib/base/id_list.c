#include "base/id_list.h"

id_list mst_claim_list(memory_claims *claims, uint32_t capacity)
{
    return (id_list){.ids = mst_claim_room(claims, capacity, sizeof(muster_id)), .capacity = capacity};
}

id_index mst_claim_index(memory_claims *claims, uint32_t capacity)
{
    return (id_index){.places = mst_claim_room(claims, table_size_for(capacity), sizeof(uint32_t)),
                      .capacity = capacity};
}

id_scratch mst_claim_scratch(memory_claims *claims, uint32_t capacity)
{
    id_scratch scratch = {.index = mst_claim_index(claims, capacity)};
    scratch.spare = mst_claim_list(claims, capacity);
    return scratch;
}

void mst_index_begin(id_index *index, const id_list *list, uint32_t most)
{
    assert(list->count <= most && most <= index->capacity);
    uint32_t size = table_size_for(most);
    memset(index->places, 0, size * sizeof index->places[0]);
    index->mask = size - 1;
    index->ids = list->ids;
    for (uint32_t i = 0; i < list->count; i++) {
        uint32_t *entry = index_entry_for(index, list->ids[i]);
        *entry = *entry ? *entry : i + 1;
    }
}

void mst_ids_remove(id_list *list, muster_id id)
{
    uint32_t index = ids_find(list, id);
    if (index == list->count)
        return;
    list->count--;
    memmove(&list->ids[index], &list->ids[index + 1], (list->count - index) * sizeof id);
}

bool mst_ids_replace(id_list *list, muster_id old_id, muster_id new_id)
{
    if (old_id == new_id || !ids_contain(list, old_id))
        return false;
    mst_ids_remove(list, new_id);
    list->ids[ids_find(list, old_id)] = new_id;
    return true;
}

void mst_ids_add_all(id_list *list, muster_ids units, id_index *index)
{
    mst_index_begin(index, list, list->count + at_most(units.count, list->capacity - list->count));
    for (size_t i = 0; i < units.count && !ids_full(list); i++)
        index_add(index, list, units.ids[i]);
}

void mst_ids_remove_all(id_list *list, muster_ids units, id_index *index)
{
    if (list->count == 0 || units.count == 0)
        return;
    mst_index_begin(index, list, list->count);
    for (size_t i = 0; i < units.count; i++) {
        uint32_t place = index_find(index, units.ids[i]);
        if (place)
            list->ids[place - 1] = 0;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->ids[i])
            list->ids[kept++] = list->ids[i];
    list->count = kept;
}

bool mst_ids_are_units(const id_list *list, id_index *index)
{
    if (list->count < 2)
        return list->count == 0 || list->ids[0];
    mst_index_begin(index, list, list->count);
    for (uint32_t i = 0; i < list->count; i++)
        if (!list->ids[i] || index_find(index, list->ids[i]) != i + 1)
            return false;
    return true;
}
