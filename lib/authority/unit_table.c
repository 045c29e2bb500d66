#include "authority/unit_table.h"

#include <string.h>

enum {
    CACHE_LINE = 64,
    ANCESTORS_PREFETCHED = 4 /* a change of lists seldom shows any higher in the tree */
};

_Static_assert(sizeof(unit) == CACHE_LINE, "a report touches one line");

void mst_units_create(unit_table *table, uint32_t capacity, bool *enough_memory)
{
    uint32_t index_size = 2;
    while (index_size < capacity * 2)
        index_size *= 2;
    table->capacity = capacity;
    table->index_mask = index_size - 1;
    char *memory = table->unit_memory = claim(enough_memory, capacity + 2, sizeof(unit));
    table->units = memory ? (unit *)(memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE) % CACHE_LINE) : NULL;
    table->audiences = claim(enough_memory, capacity + 1, sizeof(audience));
    table->free_slots = claim(enough_memory, capacity, sizeof(uint32_t));
    table->index = claim(enough_memory, index_size, sizeof(index_entry));
}

void mst_units_destroy(unit_table *table)
{
    free(table->unit_memory);
    free(table->audiences);
    free(table->free_slots);
    free(table->index);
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

static void prefetch(const void *memory)
{
#if defined(__GNUC__)
    __builtin_prefetch(memory);
#else
    (void)memory;
#endif
}

void mst_units_prefetch(const unit_table *table, const muster_unit *facts, size_t count)
{
    uint32_t hashes[PREFETCH_BATCH];
    uint32_t slots[PREFETCH_BATCH];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = scatter(facts[i].id);
        prefetch(&table->index[hashes[i] & table->index_mask]);
    }
    size_t cycled = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t at = hashes[i] & table->index_mask;
        while (table->index[at].slot && table->index[at].hash != hashes[i])
            at = (at + 1) & table->index_mask;
        slots[cycled] = table->index[at].slot;
        prefetch(&table->units[slots[cycled]]);
        cycled += (facts[i].flags & (MUSTER_UNIT_WORKER | MUSTER_UNIT_PRODUCER)) != 0;
    }
    for (int level = 0; level < ANCESTORS_PREFETCHED; level++) {
        for (size_t i = 0; i < cycled; i++) {
            slots[i] = table->units[slots[i]].parent;
            prefetch(&table->units[slots[i]]);
        }
    }
}

unit *mst_units_add(unit_table *table, muster_id id)
{
    uint32_t free_count = table->slots_used - table->count;
    uint32_t slot = free_count ? table->free_slots[free_count - 1] : ++table->slots_used;
    table->count++;
    table->index[probe(table, id)] = (index_entry){slot, scatter(id)};
    table->units[slot] = (unit){.born.id = id};
    table->audiences[slot] = (audience){0};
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
