#include "sim/move/goal.h"

#include "sim/move/place.h"

enum {
    /* Walkers keep a hair's breadth apart, so a range of nothing could never be reached. */
    LEAST_BODY_RANGE = FIXED(2)
};

static goal_zone wall_zone(const body_set *set, const body *self, footprint area)
{
    return (goal_zone){footprint_box(set->nav, area), max_i32(self->radius, LEAST_WALL_RADIUS)};
}

/* Where the body's centre is when it touches the other. */
static goal_zone contact_zone(const body_set *set, uint32_t slot, uint32_t other)
{
    const body *self = &set->bodies[slot], *target = &set->bodies[other];
    if (target->kind == BODY_STRUCTURE)
        return wall_zone(set, self, set->journeys[other].area);
    return (goal_zone){{target->at, target->at}, self->radius + target->radius};
}

goal_zone goal_zone_of(const body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    const body_goal *goal = &set->journeys[slot].goal;
    if (goal->kind == GOAL_POINT)
        return (goal_zone){{goal->at, goal->at}, goal->range > 0 ? goal->range + self->radius : 0};
    goal_zone zone = goal->kind == GOAL_BODY ? contact_zone(set, slot, goal->target) : wall_zone(set, self, goal->area);
    zone.reach += max_i32(goal->range, LEAST_BODY_RANGE);
    return zone;
}

static fixed gap_to_zone(const body_set *set, uint32_t slot, goal_zone zone)
{
    const body *self = &set->bodies[slot];
    point near = box_clamp(zone.core, self->at);
    if (self->kind != BODY_STRUCTURE)
        return max_i32(0, point_distance(self->at, near) - zone.reach);
    point edge = box_clamp(footprint_box(set->nav, set->journeys[slot].area), near);
    return max_i32(0, point_distance(edge, near) - (zone.reach - self->radius));
}

static bool exists(const body_set *set, uint32_t slot)
{
    return slot < set->count;
}

fixed body_gap(const body_set *bodies, uint32_t slot, uint32_t other)
{
    if (!exists(bodies, slot) || !exists(bodies, other))
        return MOST_RANGE;
    return gap_to_zone(bodies, slot, contact_zone(bodies, slot, other));
}

fixed body_gap_to_point(const body_set *bodies, uint32_t slot, point to)
{
    return exists(bodies, slot) ? gap_to_zone(bodies, slot, (goal_zone){{to, to}, bodies->bodies[slot].radius})
                                : MOST_RANGE;
}

fixed body_gap_to_footprint(const body_set *bodies, uint32_t slot, footprint area)
{
    return exists(bodies, slot) ? gap_to_zone(bodies, slot, wall_zone(bodies, &bodies->bodies[slot], area))
                                : MOST_RANGE;
}

void journey_restart(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    *trip = (journey){
        .goal = trip->goal, .speed = trip->speed, .pace = trip->pace, .started = trip->started, .area = trip->area};
    body *self = &set->bodies[slot];
    self->squeeze = SQUEEZE_NONE;
    self->waiting = self->barred = self->settling = false;
}

void journey_check_view(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    if (trip->need != NEED_DESTINATION &&
        !nav_line_is_clear(body_chart(set, slot), set->bodies[slot].at, journey_corner(set, trip, 0)))
        trip->need = NEED_REPAIR;
}

void journey_end(body_set *set, uint32_t slot, body_status status)
{
    body *self = &set->bodies[slot];
    bool was_moving = self->status == BODY_MOVING;
    self->status = (uint8_t)status;
    if (!was_moving)
        return;
    set->journeys[slot].pace = 0;
    journey_restart(set, slot);
    settle_if_crowded(set, slot);
}

static bool same_goal(const body_goal *a, const body_goal *b)
{
    return a->kind == b->kind && a->range == b->range && a->target == b->target &&
           a->target_generation == b->target_generation && point_equal(a->at, b->at) &&
           a->area.column == b->area.column && a->area.row == b->area.row && a->area.width == b->area.width &&
           a->area.height == b->area.height;
}

static bool is_within_range(const body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    goal_zone zone = goal_zone_of(set, slot);
    return self->kind == BODY_STRUCTURE ? gap_to_zone(set, slot, zone) == 0 : zone_contains(zone, self->at);
}

static void set_goal(body_set *set, uint32_t slot, body_goal goal)
{
    if (!body_is_placed(set, slot))
        return;
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    goal.range = clamp_i32(goal.range, 0, MOST_RANGE);
    if (self->status == BODY_MOVING && same_goal(&goal, &trip->goal))
        return;
    trip->goal = goal;
    trip->started = set->tick;
    trip->pace = 0;
    if (is_within_range(set, slot)) {
        journey_end(set, slot, BODY_ARRIVED);
    } else if (self->kind == BODY_STRUCTURE) {
        journey_end(set, slot, BODY_BLOCKED);
    } else {
        journey_restart(set, slot);
        self->status = BODY_MOVING;
        trip->need = NEED_DESTINATION;
    }
}

void body_go_to_point(body_set *bodies, uint32_t slot, point to, fixed range)
{
    set_goal(bodies, slot,
             (body_goal){.kind = GOAL_POINT, .at = box_clamp(nav_bounds(bodies->nav), to), .range = range});
}

void body_go_to_body(body_set *bodies, uint32_t slot, uint32_t target, fixed range)
{
    if (body_is_placed(bodies, target))
        set_goal(bodies, slot,
                 (body_goal){.kind = GOAL_BODY,
                             .target = target,
                             .target_generation = bodies->bodies[target].generation,
                             .range = range});
    else if (body_is_placed(bodies, slot))
        journey_end(bodies, slot, BODY_BLOCKED);
}

void body_go_to_footprint(body_set *bodies, uint32_t slot, footprint area, fixed range)
{
    set_goal(bodies, slot, (body_goal){.kind = GOAL_FOOTPRINT, .area = area, .range = range});
}

void body_stop(body_set *bodies, uint32_t slot)
{
    if (body_is_placed(bodies, slot))
        journey_end(bodies, slot, BODY_STANDING);
}
