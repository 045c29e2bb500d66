#include "authority/unit_table.h"

#include <string.h>

static uint32_t scatter(uint64_t value)
{
    value = (value ^ value >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)((value ^ value >> 29) * UINT64_C(0xbf58476d1ce4e5b9) >> 32);
}

void mst_units_create(unit_table *table, uint32_t capacity, bool *enough_memory)
{
    uint32_t index_size = 2;
    while (index_size < capacity * 2)
        index_size *= 2;
    table->capacity = capacity;
    table->index_mask = index_size - 1;
    table->units = claim(enough_memory, capacity + 1, sizeof(unit));
    table->free_slots = claim(enough_memory, capacity, sizeof(uint32_t));
    table->index = claim(enough_memory, index_size, sizeof(index_entry));
    for (int list = 0; list < LIST_COUNT; list++)
        table->links[list] = claim(enough_memory, capacity + 1, sizeof(tree_links));
}

void mst_units_destroy(unit_table *table)
{
    free(table->units);
    free(table->free_slots);
    free(table->index);
    for (int list = 0; list < LIST_COUNT; list++)
        free(table->links[list]);
}

void mst_units_clear(unit_table *table)
{
    if (table->count)
        memset(table->index, 0, (table->index_mask + 1) * sizeof(index_entry));
    memset(table->roots, 0, sizeof table->roots);
    memset(table->lengths, 0, sizeof table->lengths);
    table->count = table->slots_used = 0;
}

/* Where the id is in the index, or the empty place where it would go. */
static uint32_t probe(const unit_table *table, muster_id id)
{
    uint32_t hash = scatter(id);
    uint32_t at = hash & table->index_mask;
    while (table->index[at].slot &&
           (table->index[at].hash != hash || table->units[table->index[at].slot].born.id != id))
        at = (at + 1) & table->index_mask;
    return at;
}

unit *mst_units_find(const unit_table *table, muster_id id)
{
    uint32_t slot = table->index[probe(table, id)].slot;
    return slot ? &table->units[slot] : NULL;
}

unit *mst_units_add(unit_table *table, muster_id id)
{
    uint32_t free_count = table->slots_used - table->count;
    uint32_t slot = free_count ? table->free_slots[free_count - 1] : ++table->slots_used;
    table->count++;
    table->index[probe(table, id)] = (index_entry){slot, scatter(id)};
    table->units[slot] = (unit){.born.id = id};
    return &table->units[slot];
}

void mst_units_remove(unit_table *table, const unit *removed)
{
    uint32_t mask = table->index_mask;
    uint32_t hole = probe(table, removed->born.id);
    table->free_slots[table->slots_used - table->count] = table->index[hole].slot;
    table->count--;
    /* Later entries move back into the hole, so that a long match leaves no tombstones to slow the probes. */
    for (uint32_t at = (hole + 1) & mask; table->index[at].slot; at = (at + 1) & mask) {
        if (((at - table->index[at].hash) & mask) >= ((at - hole) & mask)) {
            table->index[hole] = table->index[at];
            hole = at;
        }
    }
    table->index[hole].slot = 0;
}

/* Each list is a treap: a search tree by birth that the scattered slot numbers keep balanced. */
static bool stands_above(uint32_t slot, uint32_t other)
{
    return scatter(slot) > scatter(other);
}

static uint32_t *link_towards(unit_table *table, list_kind list, uint32_t from, birth place)
{
    tree_links *links = &table->links[list][from];
    return born_before(place, table->units[from].born) ? &links->earlier : &links->later;
}

void mst_list_insert(unit_table *table, list_kind list, const unit *member)
{
    uint32_t slot = (uint32_t)(member - table->units);
    tree_links *links = table->links[list];
    uint32_t *link = &table->roots[member->owner][list];
    while (*link && stands_above(*link, slot))
        link = link_towards(table, list, *link, member->born);
    uint32_t *earlier = &links[slot].earlier;
    uint32_t *later = &links[slot].later;
    for (uint32_t rest = *link; rest;) {
        if (born_before(table->units[rest].born, member->born)) {
            *earlier = rest;
            earlier = &links[rest].later;
            rest = *earlier;
        } else {
            *later = rest;
            later = &links[rest].earlier;
            rest = *later;
        }
    }
    *earlier = *later = 0;
    *link = slot;
    table->lengths[member->owner][list]++;
}

void mst_list_erase(unit_table *table, list_kind list, const unit *member)
{
    uint32_t slot = (uint32_t)(member - table->units);
    tree_links *links = table->links[list];
    uint32_t *link = &table->roots[member->owner][list];
    while (*link != slot)
        link = link_towards(table, list, *link, member->born);
    uint32_t earlier = links[slot].earlier;
    uint32_t later = links[slot].later;
    while (earlier && later) {
        if (stands_above(earlier, later)) {
            *link = earlier;
            link = &links[earlier].later;
            earlier = *link;
        } else {
            *link = later;
            link = &links[later].earlier;
            later = *link;
        }
    }
    *link = earlier ? earlier : later;
    table->lengths[member->owner][list]--;
}

unit *mst_list_after(const unit_table *table, list_kind list, player_set owners, birth place)
{
    unit *first = NULL;
    while (owners) {
        for (uint32_t slot = table->roots[take_player(&owners)][list]; slot;) {
            unit *member = &table->units[slot];
            bool after = born_before(place, member->born);
            if (after && (!first || born_before(member->born, first->born)))
                first = member;
            slot = after ? table->links[list][slot].earlier : table->links[list][slot].later;
        }
    }
    return first;
}

uint32_t mst_list_length(const unit_table *table, list_kind list, player_set owners)
{
    uint32_t length = 0;
    while (owners)
        length += table->lengths[take_player(&owners)][list];
    return length;
}
