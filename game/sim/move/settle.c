#include "sim/move/settle.h"

#include "base/hash.h"
#include "sim/move/buckets.h"
#include "sim/move/steer.h"
#include "sim/move/zone.h"

enum {
    /* More bodies than this in one bucket. */
    PILE = 6,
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

/* Harvesters may stand on one another, and in a pile of them the search for a free place is long and in vain. */
static bool is_in_a_pile(const body_set *set, const body *self)
{
    const bucket_grid *grid = &set->buckets;
    uint32_t slot = grid->first[bucket_row(grid, self->at.y) * grid->columns + bucket_column(grid, self->at.x)];
    for (int32_t count = 0; slot != NO_BODY && count < PILE; count++)
        slot = set->bodies[slot].next;
    return slot != NO_BODY;
}

void settle_if_crowded(body_set *set, uint32_t slot)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    self->settling = false;
    if (self->kind == BODY_STRUCTURE || (self->passing && is_in_a_pile(set, self)) ||
        standing_body_at(set, slot, self->at) == NO_BODY)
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

point free_place(body_set *set, uint32_t slot, point at)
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
