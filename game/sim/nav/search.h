/*
 * Finds paths through rooms. A search grows backwards from the destination, so that every walker bound for the same
 * room shares it, and extends it only if it does not reach them yet. It lasts until the grid changes.
 */
#ifndef SIM_NAV_SEARCH_H
#define SIM_NAV_SEARCH_H

#include "sim/nav/frontier.h"
#include "sim/nav/rooms.h"

typedef struct {
    /* The search that last touched it. */
    uint64_t serial;
    uint32_t cost, towards_goal;
    spot entry;
    bool closed;
} search_node;

/* Starts zeroed. */
typedef struct {
    search_node *nodes;
    size_t capacity;
    frontier open;
    uint64_t serial;
    uint32_t goal_room;
    /* Counts the work done, in nodes, for the caller's budget. */
    uint32_t effort;
} path_search;

void search_free(path_search *search);
/* The destination must be open. */
void search_begin(path_search *search, nav_grid *nav, point destination);

/*
 * Writes the first corners of the way between two open places of one island, and returns how many. `to` must be in
 * the destination's room, and is not among them.
 */
size_t search_corners(path_search *search, const nav_grid *nav, point from, point to, spot *corners, size_t capacity);
/* About how far it is, in whole world units, to the destination from an open place of its island. */
uint32_t search_length(path_search *search, const nav_grid *nav, point from);

#endif
