/* Where a body's centre must be in order to touch something, or to have reached its goal. */
#ifndef SIM_MOVE_ZONE_H
#define SIM_MOVE_ZONE_H

#include "sim/move/state.h"

enum {
    /* A walker cannot get its centre much nearer to a footprint, so it counts as touching from here. */
    LEAST_WALL_RADIUS = FIXED(24),
    /* Walkers keep a hair's breadth apart, so a range of nothing could never be reached. */
    LEAST_BODY_RANGE = FIXED(2)
};

/* A body's centre has reached its goal when it is within `reach` of `core`. */
typedef struct {
    box core;
    fixed reach;
} goal_zone;

static inline bool zone_contains(goal_zone zone, point at)
{
    return point_within(at, box_clamp(zone.core, at), zone.reach);
}

/* It must be reached exactly, or as nearly as a crowd allows. */
static inline bool goal_is_exact(const body_goal *goal)
{
    return goal->kind == GOAL_POINT && goal->range == 0;
}

static inline goal_zone wall_zone(const body_set *set, const body *self, footprint area)
{
    return (goal_zone){footprint_box(set->nav, area), max_i32(self->radius, LEAST_WALL_RADIUS)};
}

/* Where the body's centre is when it touches the other. */
static inline goal_zone contact_zone(const body_set *set, uint32_t slot, uint32_t other)
{
    const body *self = &set->bodies[slot], *target = &set->bodies[other];
    if (target->kind == BODY_STRUCTURE)
        return wall_zone(set, self, set->journeys[other].area);
    return (goal_zone){{target->at, target->at}, self->radius + target->radius};
}

static inline goal_zone goal_zone_of(const body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    const body_goal *goal = &set->journeys[slot].goal;
    if (goal->kind == GOAL_POINT)
        return (goal_zone){{goal->at, goal->at}, goal->range > 0 ? goal->range + self->radius : 0};
    goal_zone zone = goal->kind == GOAL_BODY ? contact_zone(set, slot, goal->target) : wall_zone(set, self, goal->area);
    zone.reach += max_i32(goal->range, LEAST_BODY_RANGE);
    return zone;
}

#endif
