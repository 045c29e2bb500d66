#include "sim/move/goal.h"

#include "sim/move/journey.h"
#include "sim/move/zone.h"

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
