/* Measures a body against its goal, and ends its journey. */
#ifndef SIM_MOVE_GOAL_H
#define SIM_MOVE_GOAL_H

#include "sim/move/state.h"

enum {
    /* A walker cannot get its centre much nearer to a footprint, so it counts as touching from here. */
    LEAST_WALL_RADIUS = FIXED(24)
};

/* A body's centre has reached its goal when it is within `reach` of `core`. */
typedef struct {
    box core;
    fixed reach;
} goal_zone;

goal_zone goal_zone_of(const body_set *set, uint32_t slot);

static inline bool zone_contains(goal_zone zone, point at)
{
    return point_within(at, box_clamp(zone.core, at), zone.reach);
}

/* It must be reached exactly, or as nearly as a crowd allows. */
static inline bool goal_is_exact(const body_goal *goal)
{
    return goal->kind == GOAL_POINT && goal->range == 0;
}

/* Forgets the route and everything that went wrong on it. */
void journey_restart(body_set *set, uint32_t slot);
/* After a walker has left its route: asks for a repair unless the next corner is in view. */
void journey_check_view(body_set *set, uint32_t slot);
/* Leaves the body standing with that status. */
void journey_end(body_set *set, uint32_t slot, body_status status);

#endif
