/* The authority's units, found by id. */
#ifndef MUSTER_AUTHORITY_UNIT_TABLE_H
#define MUSTER_AUTHORITY_UNIT_TABLE_H

#include "base/basics.h"
#include "base/memory.h"
#include "common/unit_rules.h"

typedef enum {
    LIST_ALL,
    LIST_HEROES,
    LIST_IDLE_WORKERS,
    LIST_IDLE_PRODUCERS,
    LIST_COUNT
} list_kind;

/* A place in creation order. The id breaks a tie between values that the host gave. Zero is before every unit. */
typedef struct {
    uint64_t created;
    muster_id id;
} birth;

enum {
    PREFETCH_BATCH = 32
};

/* One bit for each list_kind. */
typedef uint8_t list_set;

enum {
    EARLIER,
    LATER
};

/* All that a report reads, in one cache line. It has no padding, as snapshots copy it. */
typedef struct {
    birth born;
    muster_id replaces;
    uint32_t flags;
    sort_key key;
    uint32_t icon;
    uint32_t parent, children[2]; /* slots, in its owner's tree; a free slot's parent is the next free one */
    uint16_t hero;                /* 1 + its index among the Hero records, or 0 */
    uint8_t owner;
    list_set lists, lists_below[2];
    uint8_t selection_class, unused;
} unit;

/* What few reports need of a unit. */
typedef struct {
    player_set selected_by;
    player_set known_to; /* their groups may hold it */
    muster_id carrier;
} unit_ties;

typedef struct {
    uint32_t slot, hash;
} index_entry;

/* Slot 0 stays empty, so that 0 can mean none. */
typedef struct {
    unit *units;
    unit_ties *ties;
    uint32_t capacity, count, slots_used, first_free;
    index_entry *index;
    uint32_t index_mask;
    uint32_t roots[MUSTER_MAX_PLAYERS];
    uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT];
} unit_table;

static inline bool born_before(birth a, birth b)
{
    return a.created != b.created ? a.created < b.created : a.id < b.id;
}

static inline uint32_t slot_of(const unit_table *table, const unit *member)
{
    return (uint32_t)(member - table->units);
}

static inline unit_ties *ties_of(const unit_table *table, const unit *member)
{
    return &table->ties[slot_of(table, member)];
}

/* Where the id is in the index, or the empty place where it would go. */
static inline index_entry *probe_units(const unit_table *table, muster_id id)
{
    uint32_t hash = scatter(id);
    uint32_t at = hash & table->index_mask;
    while (table->index[at].slot &&
           (table->index[at].hash != hash || table->units[table->index[at].slot].born.id != id))
        at = (at + 1) & table->index_mask;
    return &table->index[at];
}

static inline unit *find_unit(const unit_table *table, muster_id id)
{
    uint32_t slot = probe_units(table, id)->slot;
    return slot ? &table->units[slot] : NULL;
}

void mst_units_create(unit_table *table, memory_claims *claims, uint32_t capacity);
void mst_units_clear(unit_table *table);
/*
 * Asks the processor for what reports on these units will read, all at once so that the waits overlap.
 * There are at most PREFETCH_BATCH.
 */
void mst_units_prefetch(const unit_table *table, const muster_unit *facts, size_t count);
/* The same for what selecting them will read. */
void mst_units_prefetch_ids(const unit_table *table, muster_ids units);
/* The table must have room, and must lack the id. The new unit is zeroed but for its id, and in no list. */
unit *mst_units_add(unit_table *table, muster_id id);
/* The unit must be in no list. */
void mst_units_remove(unit_table *table, const unit *removed);
/*
 * Copies that many slots in place of those in use, and indexes only the ids that differ, as few do in a rollback.
 * Returns false, having copied only some, if an id stands twice.
 */
bool mst_units_overwrite(unit_table *table, const uint8_t *records, uint32_t slots_used);
bool mst_free_slots_are_sound(const unit_table *table);

#endif
