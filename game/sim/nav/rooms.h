/* The levels above spots: the rooms of each sector, the doors between them, and the islands that they form. */
#ifndef SIM_NAV_ROOMS_H
#define SIM_NAV_ROOMS_H

#include "sim/nav/spots.h"

#include <assert.h>

enum {
    MOST_DOORS = 4 * SECTOR_SPOTS
};

/* Rebuilds what stamps have made stale. The result depends on the cells alone, and not on their history. */
void rooms_refresh(nav_grid *nav);

/* The spot must be open and the rooms fresh. */
static inline uint32_t room_at(const nav_grid *nav, spot at)
{
    assert(!nav->stale && spot_is_open(nav, at));
    return sector_of(nav, at)->first_room + nav->spots[at.y * nav->stride + at.x] - 1;
}

/* The same holds for the place. */
static inline uint32_t island_at(const nav_grid *nav, point at)
{
    return nav->rooms[room_at(nav, spot_at(nav, at))].island;
}

/* Lists the rooms that share an edge with this one, and returns how many. */
size_t room_neighbours(const nav_grid *nav, uint32_t index, uint32_t neighbours[MOST_DOORS]);

/* The spots of `into` that touch its neighbour `from`: one row or column, from `low` to `high`. */
room room_threshold(const room *from, const room *into);

/*
 * The place to walk to, from an open one, in order to come within `reach` of the target: on the walker's side if
 * there is a choice, and else as near as its island goes.
 */
point rooms_approach(nav_grid *nav, point from, box target, fixed reach);
/* The nearest place to stand, on any island. False if the map has none. */
bool rooms_nearest_open(nav_grid *nav, point at, point *found);

/* Some walk leads from the one to the other, or to within `range` of it. */
bool nav_can_reach(nav_grid *nav, point from, point to, fixed range);

/* Whether two grids of one map have the same footprints, spots and rooms. */
bool rooms_are_equal(nav_grid *one, nav_grid *other);

#endif
