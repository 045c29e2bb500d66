/* For each owner, the lists of units that it keeps in creation order. */
#ifndef MUSTER_AUTHORITY_UNIT_LISTS_H
#define MUSTER_AUTHORITY_UNIT_LISTS_H

#include "authority/unit_table.h"

static inline list_set lists_for(uint32_t flags)
{
    return (list_set)(1 << LIST_ALL | ((flags & MUSTER_UNIT_HERO) != 0) << LIST_HEROES |
                      is_idle_worker(flags) << LIST_IDLE_WORKERS | is_idle_producer(flags) << LIST_IDLE_PRODUCERS);
}

/* Moves the unit to another set of lists. Its owner and birth must not change while it is in any. */
void mst_set_lists(unit_table *table, unit *member, list_set lists);
/* The first unit after that place in the lists of those owners, or NULL. */
unit *mst_list_after(const unit_table *table, list_kind list, player_set owners, birth place);
/* The same for the place and the owner of a unit that is in any list, without a search from the root. */
unit *mst_list_next(const unit_table *table, list_kind list, const unit *from);
uint32_t mst_list_length(const unit_table *table, list_kind list, player_set owners);

/* The owner's first, or NULL. */
unit *mst_list_first(const unit_table *table, list_kind list, uint32_t owner);
/*
 * Whether every unit is in the right lists of a tree that is safe to walk, with a Hero record if it is a Hero, and if
 * so how long each list is. It leaves the order unchecked.
 */
bool mst_measure_lists(const unit_table *table, uint32_t owners, uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT]);

#define FOR_EACH_IN_LIST(member, table, list, owner)                                                                   \
    for (unit * (member) = mst_list_first(table, list, owner); (member); (member) = mst_list_next(table, list, member))

#endif
