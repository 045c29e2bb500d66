#include "authority/unit_table.h"

enum {
    CACHE_LINE = 64,
    ANCESTORS_PREFETCHED = 4 /* a change of lists seldom shows any higher in the tree */
};

_Static_assert(sizeof(unit) == CACHE_LINE, "a report touches one line");

void mst_units_create(unit_table *table, memory_claims *claims, uint32_t capacity)
{
    table->capacity = capacity;
    table->index_mask = table_size_for(capacity) - 1;
    char *memory = mst_claim(claims, capacity + 2, sizeof(unit));
    table->units = memory ? (unit *)(memory + (CACHE_LINE - (uintptr_t)memory % CACHE_LINE) % CACHE_LINE) : NULL;
    table->ties = mst_claim(claims, capacity + 1, sizeof(unit_ties));
    table->index = mst_claim(claims, table->index_mask + 1, sizeof(index_entry));
}

void mst_units_clear(unit_table *table)
{
    if (table->count)
        memset(table->index, 0, (table->index_mask + 1) * sizeof(index_entry));
    memset(table->roots, 0, sizeof table->roots);
    memset(table->lengths, 0, sizeof table->lengths);
    table->count = table->slots_used = table->first_free = 0;
}

void mst_units_prefetch_ids(const unit_table *table, muster_ids units)
{
    for (size_t i = 0; i < units.count; i++)
        prefetch(&table->index[scatter(units.ids[i]) & table->index_mask]);
    for (size_t i = 0; i < units.count; i++) {
        uint32_t hash = scatter(units.ids[i]);
        uint32_t at = hash & table->index_mask;
        while (table->index[at].slot && table->index[at].hash != hash)
            at = (at + 1) & table->index_mask;
        prefetch(&table->units[table->index[at].slot]);
        prefetch(&table->ties[table->index[at].slot]);
    }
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
    index_entry *entry = probe_units(table, id);
    assert(table->count < table->capacity && !entry->slot);
    uint32_t slot = table->first_free ? table->first_free : ++table->slots_used;
    table->first_free = table->first_free ? table->units[slot].parent : 0;
    table->count++;
    *entry = (index_entry){slot, scatter(id)};
    table->units[slot] = (unit){.born.id = id};
    table->ties[slot] = (unit_ties){0};
    return &table->units[slot];
}

static void unindex(unit_table *table, muster_id id)
{
    uint32_t mask = table->index_mask;
    uint32_t hole = (uint32_t)(probe_units(table, id) - table->index);
    /* Later entries move back into the hole, so that a long match leaves no tombstones to slow the probes. */
    for (uint32_t at = (hole + 1) & mask; table->index[at].slot; at = (at + 1) & mask) {
        if (((at - table->index[at].hash) & mask) >= ((at - hole) & mask)) {
            table->index[hole] = table->index[at];
            hole = at;
        }
    }
    table->index[hole].slot = 0;
    table->count--;
}

void mst_units_remove(unit_table *table, const unit *removed)
{
    assert(!removed->lists && !removed->hero);
    uint32_t slot = slot_of(table, removed);
    unindex(table, removed->born.id);
    table->units[slot] = (unit){.parent = table->first_free};
    table->first_free = slot;
}

static void vacate(unit_table *table, uint32_t slot)
{
    if (table->units[slot].born.id)
        unindex(table, table->units[slot].born.id);
    table->units[slot].born.id = 0;
}

/* Returns false if an earlier slot has the id. A later one is yet to be overwritten, and gives the id up. */
static bool index_at(unit_table *table, uint32_t slot, muster_id id)
{
    uint32_t holder = probe_units(table, id)->slot;
    if (holder && holder < slot)
        return false;
    if (holder)
        vacate(table, holder);
    *probe_units(table, id) = (index_entry){slot, scatter(id)};
    table->count++;
    return true;
}

bool mst_units_overwrite(unit_table *table, const uint8_t *records, uint32_t slots_used)
{
    assert(slots_used <= table->capacity);
    while (table->slots_used > slots_used)
        vacate(table, table->slots_used--);
    while (table->slots_used < slots_used)
        table->units[++table->slots_used].born.id = 0;
    for (uint32_t slot = 1; slot <= slots_used; slot++, records += sizeof(unit)) {
        muster_id id = 0;
        memcpy(&id, records + offsetof(unit, born.id), sizeof id);
        if (id != table->units[slot].born.id) {
            vacate(table, slot);
            if (id && !index_at(table, slot, id))
                return false;
        }
        memcpy(&table->units[slot], records, sizeof(unit));
    }
    return true;
}

bool mst_free_slots_are_sound(const unit_table *table)
{
    uint32_t slot = table->first_free;
    for (uint32_t left = table->slots_used - table->count; left > 0; left--) {
        if (slot == 0 || slot > table->slots_used || table->units[slot].born.id || table->units[slot].lists)
            return false;
        slot = table->units[slot].parent;
    }
    return slot == 0;
}
