#include "sim/move/place.h"

#include "sim/move/buckets.h"
#include "sim/move/journey.h"
#include "sim/move/settle.h"
#include "sim/move/zone.h"

static void evict_walkers(body_set *set, footprint area)
{
    buckets_gather(set, box_grown(footprint_box(set->nav, area), SPOT_SPAN), &set->gathered);
    for (size_t i = 0; i < set->gathered.count; i++) {
        uint32_t slot = set->gathered.slots[i];
        body *self = &set->bodies[slot];
        if (self->kind != BODY_WALKER || nav_can_stand(set->nav, self->at))
            continue;
        buckets_remove(set, slot);
        self->at = free_place(set, slot, self->at);
        buckets_insert(set, slot);
        journey_restart(set, slot);
        set->journeys[slot].need = self->status == BODY_MOVING ? NEED_DESTINATION : NEED_NOTHING;
        /* Having a step to its name, it is reported as changed by the next tick. */
        self->step = (short_vector){1, 0};
    }
}

static void lift(body_set *set, uint32_t slot)
{
    body *self = &set->bodies[slot];
    buckets_remove(set, slot);
    if (self->kind == BODY_STRUCTURE)
        nav_clear(set->nav, set->journeys[slot].area);
    *self = (body){.at = self->at,
                   .radius = self->radius,
                   .facing = self->facing,
                   .kind = self->kind,
                   .generation = self->generation};
    set->journeys[slot] = (journey){.area = set->journeys[slot].area};
}

void body_remove(body_set *bodies, uint32_t slot)
{
    if (!body_is_placed(bodies, slot))
        return;
    lift(bodies, slot);
    bodies->bodies[slot].generation++;
}

static point place(body_set *set, uint32_t slot, body_shape shape, point at, angle facing, bool passing)
{
    bodies_reach(set, slot);
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    if (self->placed)
        lift(set, slot);
    *self = (body){.radius = clamp_i32(shape.radius, LEAST_RADIUS, MOST_RADIUS),
                   .facing = facing,
                   .kind = (uint8_t)shape.kind,
                   .owner = shape.owner,
                   .placed = true,
                   .passing = passing,
                   .generation = self->generation};
    *trip = (journey){.speed = clamp_i32(shape.speed, 0, MOST_SPEED)};
    at = box_clamp(nav_bounds(set->nav), at);
    if (shape.kind == BODY_STRUCTURE) {
        trip->area = nav_footprint(set->nav, at, shape.width, shape.height);
        self->at = box_clamp(nav_bounds(set->nav), nav_footprint_centre(set->nav, trip->area));
        self->radius = max_i32(LEAST_WALL_RADIUS,
                               point_length((point){shape.width * SPOT_SPAN / 2, shape.height * SPOT_SPAN / 2}));
        nav_stamp(set->nav, trip->area);
        evict_walkers(set, trip->area);
    } else {
        self->at = free_place(set, slot, at);
        set->widest_mobile = max_i32(set->widest_mobile, self->radius);
    }
    set->widest = max_i32(set->widest, self->radius);
    buckets_insert(set, slot);
    return self->at;
}

point body_place(body_set *bodies, uint32_t slot, body_shape shape, point at, angle facing)
{
    return place(bodies, slot, shape, at, facing, false);
}

/* A door that opens on a pocket between trees and walls is no use, so the side must lead to `towards` if any does. */
static point doorstep(body_set *set, nav_grid *chart, uint32_t host, fixed radius, point towards)
{
    const body *building = &set->bodies[host];
    point outwards =
        point_equal(towards, building->at) ? (point){0, -FIXED_ONE} : point_subtract(towards, building->at);
    point outside = point_add(building->at, point_with_length(outwards, building->radius + radius + FIXED_ONE));
    if (building->kind != BODY_STRUCTURE)
        return building->kind == BODY_FLYER ? building->at : outside;
    box walls = footprint_box(set->nav, set->journeys[host].area);
    point step = box_clamp(box_grown(walls, max_i32(radius, LEAST_WALL_RADIUS)), outside), beyond;
    if (!rooms_nearest_open(chart, towards, &beyond) || nav_can_reach(chart, beyond, step, 0))
        return step;
    point other_side = rooms_approach(chart, beyond, walls, LEAST_WALL_RADIUS);
    return zone_contains((goal_zone){walls, SPOT_SPAN}, other_side) ? other_side : step;
}

static point place_beside(body_set *set, uint32_t slot, body_shape shape, uint32_t host, point towards, bool passing)
{
    if (host >= set->count)
        return place(set, slot, shape, towards, 0, passing);
    point at =
        doorstep(set, set->charts[shape.owner], host, clamp_i32(shape.radius, LEAST_RADIUS, MOST_RADIUS), towards);
    return place(set, slot, shape, at, vector_angle(point_subtract(at, set->bodies[host].at)), passing);
}

point body_place_beside(body_set *bodies, uint32_t slot, body_shape shape, uint32_t host, point towards)
{
    return place_beside(bodies, slot, shape, host, towards, false);
}

point body_place_passing(body_set *bodies, uint32_t slot, body_shape shape, uint32_t host, point towards)
{
    return place_beside(bodies, slot, shape, host, towards, true);
}
