#include "sim/move/place.h"

#include "base/hash.h"
#include "sim/move/buckets.h"
#include "sim/move/goal.h"
#include "sim/move/steer.h"

enum {
    /* Rings of places are tried this far apart at first, and further apart as they grow. */
    RING_GAP = FIXED(8),
    RING_GROWTH = 10,
    FEWEST_PLACES = 8,
    MOST_PLACES = 48,
    /* The places of a ring are at most this many radii apart, in quarters. */
    RING_SPREAD = 3,

    SETTLE_IN_RANGE_REACH = FIXED(96),
    PLACE_REACH = FIXED(8192),
    /* Beyond this, a place need not be in view of the one asked for. */
    PLACE_IN_VIEW_REACH = FIXED(512),
    SIX_RADIANS = 6
};

typedef struct {
    uint32_t slot;
    point centre;
    fixed reach;
    bool in_view;
    /* The body will walk there, and must not slip through an enemy line by doing so. */
    bool on_foot;
    const goal_zone *zone;
} place_search;

static bool shares_ground(const body *self, const body *other)
{
    return other->kind == self->kind && !other->settling && (!other->passing || body_is_still(other));
}

static uint32_t body_at(const body_set *set, uint32_t slot, point at, bool movers_too)
{
    const body *self = &set->bodies[slot];
    const bucket_grid *grid = &set->buckets;
    bucket_range range = buckets_over(grid, box_around(at, self->radius + set->widest_mobile));
    for (int32_t row = range.south; row <= range.north; row++)
        for (int32_t column = range.west; column <= range.east; column++)
            for (uint32_t near = grid->first[row * grid->columns + column]; near != NO_BODY;
                 near = set->bodies[near].next) {
                const body *other = &set->bodies[near];
                if (near != slot &&
                    point_distance_squared(at, other->at) < fixed_squared(self->radius + other->radius) &&
                    shares_ground(self, other) && (movers_too || body_is_still(other)))
                    return near;
            }
    return NO_BODY;
}

uint32_t standing_body_at(const body_set *set, uint32_t slot, point at)
{
    return body_at(set, slot, at, false);
}

static bool suits_terrain(const body_set *set, const place_search *search, point at)
{
    if (set->bodies[search->slot].kind == BODY_FLYER)
        return point_equal(at, box_clamp(set->nav->flight_area, at));
    if (search->on_foot) {
        body squeezing = set->bodies[search->slot];
        squeezing.squeeze = SQUEEZE_FRIENDS;
        return steer_way_is_free(set, &squeezing, at);
    }
    if (search->in_view)
        return nav_line_is_clear(set->nav, search->centre, at);
    return nav_can_stand(set->nav, at) &&
           set->nav->rooms[room_at(set->nav, spot_at(set->nav, at))].island ==
               set->nav->rooms[room_at(set->nav, spot_at(set->nav, search->centre))].island;
}

static bool suits(const body_set *set, const place_search *search, point at)
{
    return (!search->zone || zone_contains(*search->zone, at)) && body_at(set, search->slot, at, true) == NO_BODY &&
           suits_terrain(set, search, at);
}

/* Each ring is tried from straight ahead round to behind, on both sides in turn. */
static bool find_place(const body_set *set, const place_search *search, point *found)
{
    const body *self = &set->bodies[search->slot];
    for (fixed radius = RING_GAP; radius <= search->reach; radius += max_i32(RING_GAP, radius / RING_GROWTH)) {
        int32_t places = clamp_i32(radius * SIX_RADIANS / (self->radius * RING_SPREAD / 4), FEWEST_PLACES, MOST_PLACES);
        /* A wide ring is only sampled, so each body samples it differently. */
        angle whim = places == MOST_PLACES ? (angle)hash_mix(search->slot) : 0;
        fixed out = radius + scale_i32(radius / RING_GROWTH, whim, FULL_TURN);
        for (int32_t i = 0; i < places; i++) {
            int32_t turn = (i + 1) / 2 * FULL_TURN / places * (i % 2 ? 1 : -1);
            point at = point_add(search->centre, angle_vector((angle)(self->facing + whim + turn), out));
            if (suits(set, search, at)) {
                *found = at;
                return true;
            }
        }
    }
    return false;
}

void settle_if_crowded(body_set *set, uint32_t slot)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    self->settling = false;
    if (self->kind == BODY_STRUCTURE || standing_body_at(set, slot, self->at) == NO_BODY)
        return;
    place_search search = {.slot = slot, .centre = self->at, .on_foot = true};
    if (self->status == BODY_ARRIVED && !goal_is_exact(&trip->goal)) {
        goal_zone zone = goal_zone_of(set, slot);
        place_search in_range = search;
        in_range.zone = &zone;
        in_range.reach = SETTLE_IN_RANGE_REACH;
        self->settling = find_place(set, &in_range, &trip->destination);
        if (self->settling || self->passing)
            return;
    }
    search.reach = PLACE_REACH;
    self->settling = find_place(set, &search, &trip->destination);
}

/* The body is not in its bucket. Where everything is taken, it shares the place. */
static point free_place(body_set *set, uint32_t slot, point at)
{
    const body *self = &set->bodies[slot];
    if (self->kind == BODY_FLYER)
        at = box_clamp(set->nav->flight_area, at);
    else if (!rooms_nearest_open(set->nav, at, &at))
        return at;
    if (self->passing || body_at(set, slot, at, true) == NO_BODY)
        return at;
    place_search search = {slot, at, PLACE_IN_VIEW_REACH, .in_view = true};
    if (find_place(set, &search, &at))
        return at;
    rooms_refresh(set->nav);
    search.in_view = false;
    search.reach = PLACE_REACH;
    find_place(set, &search, &at);
    return at;
}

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
