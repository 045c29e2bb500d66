/* The authority's units, found by id, and for each owner the lists that it keeps in creation order. */
#ifndef MUSTER_AUTHORITY_UNIT_TABLE_H
#define MUSTER_AUTHORITY_UNIT_TABLE_H

#include "common/basics.h"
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

/* All that a report reads, in one cache line. */
typedef struct {
    birth born;
    muster_id replaces;
    uint32_t flags;
    sort_key key;
    uint32_t icon;
    uint32_t parent, children[2]; /* slots, in its owner's tree */
    uint16_t hero;                /* 1 + its index among the Hero records, or 0 */
    uint8_t owner;
    list_set lists, lists_below[2];
} unit;

/* Which players a unit matters to. */
typedef struct {
    player_set selected_by;
    player_set known_to; /* their groups may hold it */
} audience;

typedef struct {
    uint32_t slot, hash;
} index_entry;

/* Slot 0 stays empty, so that 0 can mean none. */
typedef struct {
    void *unit_memory;
    unit *units; /* within it, aligned */
    audience *audiences;
    uint32_t capacity, count, slots_used;
    uint32_t *free_slots;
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

static inline audience *audience_of(const unit_table *table, const unit *member)
{
    return &table->audiences[slot_of(table, member)];
}

static inline uint32_t scatter(uint64_t value)
{
    value = (value ^ value >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)((value ^ value >> 29) * UINT64_C(0xbf58476d1ce4e5b9) >> 32);
}

/* unit_table.c */
void mst_units_create(unit_table *table, uint32_t capacity, bool *enough_memory);
void mst_units_destroy(unit_table *table);
void mst_units_clear(unit_table *table);
unit *mst_units_find(const unit_table *table, muster_id id);
/*
 * Asks the processor for what reports on these units will read, all at once so that the waits overlap.
 * There are at most PREFETCH_BATCH.
 */
void mst_units_prefetch(const unit_table *table, const muster_unit *facts, size_t count);
/* The table must have room, and must lack the id. The new unit is zeroed but for its id, and in no list. */
unit *mst_units_add(unit_table *table, muster_id id);
/* The unit must be in no list. */
void mst_units_remove(unit_table *table, const unit *removed);

/* unit_lists.c */
/* Puts the unit in exactly these lists. Its owner and birth must not change while it is in any. */
void mst_set_lists(unit_table *table, unit *member, list_set lists);
/* The first unit after that place in the lists of those owners, or NULL. */
unit *mst_list_after(const unit_table *table, list_kind list, player_set owners, birth place);
/* The same for the place and the owner of a unit that is in any list, without a search from the root. */
unit *mst_list_next(const unit_table *table, list_kind list, const unit *from);
uint32_t mst_list_length(const unit_table *table, list_kind list, player_set owners);

#define FOR_EACH_IN_LIST(member, table, list, owners)                                                                  \
    for (unit * (member) = mst_list_after(table, list, owners, (birth){0}); (member);                                  \
         (member) = mst_list_after(table, list, owners, (member)->born))

#endif
