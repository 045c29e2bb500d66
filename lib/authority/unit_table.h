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

typedef struct {
    birth born;
    uint32_t flags, owner;
    sort_key key;
    uint32_t icon;
    uint32_t hero; /* 1 + its index among the Hero records, or 0 */
    player_set selected_by;
    player_set known_to; /* the players whose groups may hold it */
    muster_id replaces;
} unit;

typedef struct {
    uint32_t slot, hash;
} index_entry;

typedef struct {
    uint32_t earlier, later;
} tree_links;

/* Slot 0 stays empty, so that 0 can mean none. */
typedef struct {
    unit *units;
    uint32_t capacity, count, slots_used;
    uint32_t *free_slots;
    index_entry *index;
    uint32_t index_mask;
    tree_links *links[LIST_COUNT];
    uint32_t roots[MUSTER_MAX_PLAYERS][LIST_COUNT];
    uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT];
} unit_table;

static inline bool born_before(birth a, birth b)
{
    return a.created != b.created ? a.created < b.created : a.id < b.id;
}

void mst_units_create(unit_table *table, uint32_t capacity, bool *enough_memory);
void mst_units_destroy(unit_table *table);
void mst_units_clear(unit_table *table);
unit *mst_units_find(const unit_table *table, muster_id id);
/* The table must have room, and must lack the id. The new unit is zeroed but for its id, and in no list. */
unit *mst_units_add(unit_table *table, muster_id id);
/* The unit must be in no list. */
void mst_units_remove(unit_table *table, const unit *removed);

/* A unit's owner and birth must not change while it is in a list. */
void mst_list_insert(unit_table *table, list_kind list, const unit *member);
void mst_list_erase(unit_table *table, list_kind list, const unit *member);
/* The first unit after that place in the lists of those owners, or NULL. */
unit *mst_list_after(const unit_table *table, list_kind list, player_set owners, birth place);
uint32_t mst_list_length(const unit_table *table, list_kind list, player_set owners);

#define FOR_EACH_IN_LIST(member, table, list, owners)                                                                  \
    for (unit * (member) = mst_list_after(table, list, owners, (birth){0}); (member);                                  \
         (member) = mst_list_after(table, list, owners, (member)->born))

#endif
