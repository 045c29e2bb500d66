#include "sim/move/route.h"

#include "sim/move/lane.h"
#include "sim/move/zone.h"

#include <stdlib.h>

enum {
    /* In rooms expanded, each about a fifth of a microsecond. */
    ROUTE_BUDGET = 20000,
    SPOTS_PER_EFFORT = 64,
    COMPARISONS_PER_EFFORT = 32,
    APPROACH_EFFORT = 8,
    ROUTE_EFFORT = 16,
    /* What has just come into sight is no further ahead than this. */
    REVIEW_REACH = FIXED(16 * TILE_SIZE)
};

static bool is_in_view(body_set *set, const nav_grid *chart, point from, point to)
{
    set->search.effort += 1 + (uint32_t)(abs(to.x - from.x) + abs(to.y - from.y)) / SPOT_SPAN / SPOTS_PER_EFFORT;
    return nav_line_is_clear(chart, from, to);
}

static void choose_destination(body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    nav_grid *chart = body_chart(set, slot);
    goal_zone zone = goal_zone_of(set, slot);
    trip->target_was = zone.core.low;
    trip->destination = box_clamp(zone.core, self->at);
    trip->corner_count = trip->detour_count = 0;
    trip->best = 0;
    trip->need = NEED_NOTHING;
    if (self->kind == BODY_FLYER) {
        trip->destination = box_clamp(set->nav->flight_area, trip->destination);
    } else if (!nav_can_stand(set->nav, self->at)) {
        trip->destination = self->at;
    } else if (!nav_can_stand(chart, self->at)) {
        slot_list_add(&set->surprised, slot);
        trip->need = NEED_DESTINATION;
    } else {
        if (!nav_can_reach(chart, self->at, trip->destination, 0))
            set->search.effort += APPROACH_EFFORT;
        trip->destination = rooms_approach(chart, self->at, zone.core, min_i32(zone.reach, LEAST_WALL_RADIUS));
        if (!is_in_view(set, chart, self->at, trip->destination))
            trip->need = NEED_ROUTE;
    }
}

/* Puts the corners of the way to that place in front of those that the body has. The furthest give way. */
static void prepend_way(body_set *set, uint32_t slot, point to)
{
    journey *trip = &set->journeys[slot];
    spot way[MOST_CORNERS];
    size_t count = search_corners(&set->search, body_chart(set, slot), set->bodies[slot].at, to, way, MOST_CORNERS);
    size_t kept = (size_t)min_i32(trip->corner_count, MOST_CORNERS - (int32_t)count);
    for (size_t i = 0; i < kept; i++)
        trip->corners[i] = trip->corners[trip->corner_count - kept + i];
    for (size_t i = 0; i < count; i++)
        trip->corners[kept + i] = way[count - 1 - i];
    trip->corner_count = (uint8_t)(kept + count);
    trip->detour_count = 0;
    trip->best = 0;
    trip->need = NEED_NOTHING;
}

/* The grid may have changed while the body waited. */
static bool is_connected(nav_grid *nav, point from, point to)
{
    rooms_refresh(nav);
    return nav_can_stand(nav, from) && nav_can_stand(nav, to) && island_at(nav, from) == island_at(nav, to);
}

static void repair_route(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    trip->need = NEED_DESTINATION;
    if (trip->corner_count == 0)
        return;
    point corner = spot_centre(set->nav, trip->corners[trip->corner_count - 1]);
    if (!is_connected(body_chart(set, slot), set->bodies[slot].at, corner))
        return;
    search_begin(&set->search, body_chart(set, slot), corner);
    prepend_way(set, slot, corner);
}

static void give_route(body_set *set, uint32_t slot)
{
    prepend_way(set, slot, set->journeys[slot].destination);
    lane_choose(set, slot);
    lane_widen_corner(set, slot);
    set->search.effort += ROUTE_EFFORT;
}

/* One search serves all of one owner's walkers, from here on in the queue, that are bound for the same room. */
static void route_group(body_set *set, const slot_list *queue, size_t first)
{
    nav_grid *nav = body_chart(set, queue->slots[first]);
    search_begin(&set->search, nav, set->journeys[queue->slots[first]].destination);
    const room *goal = &nav->rooms[set->search.goal_room];
    box floor = box_grown((box){spot_centre(nav, goal->low), spot_centre(nav, goal->high)}, SPOT_SPAN / 2);
    floor.high = point_subtract(floor.high, (point){1, 1});
    for (size_t i = first; i < queue->count && (i == first || set->search.effort < 2 * ROUTE_BUDGET); i++) {
        uint32_t slot = queue->slots[i];
        const journey *trip = &set->journeys[slot];
        if (trip->need == NEED_ROUTE && point_equal(trip->destination, box_clamp(floor, trip->destination)) &&
            set->bodies[slot].owner == set->bodies[queue->slots[first]].owner &&
            is_connected(nav, set->bodies[slot].at, trip->destination))
            give_route(set, slot);
    }
    set->search.effort += (uint32_t)(queue->count - first) / COMPARISONS_PER_EFFORT;
}

void routes_serve(body_set *set, const slot_list *queue)
{
    if (queue->count == 0)
        return;
    set->search.effort = 0;
    /* The cheap work comes first: most orders need no search, and the searches need to know whom they can serve. */
    size_t ready = 0;
    for (; ready < queue->count && set->search.effort < 2 * ROUTE_BUDGET; ready++) {
        uint32_t slot = queue->slots[ready];
        const journey *trip = &set->journeys[slot];
        if (trip->need == NEED_REPAIR)
            repair_route(set, slot);
        if (trip->need == NEED_DESTINATION)
            choose_destination(set, slot);
    }
    set->search.effort = 0;
    for (size_t i = 0; i < ready; i++) {
        uint32_t slot = queue->slots[i];
        journey *trip = &set->journeys[slot];
        if (set->search.effort >= ROUTE_BUDGET) {
            set->route_turn = slot;
            return;
        }
        if (trip->need == NEED_ROUTE && !is_connected(body_chart(set, slot), set->bodies[slot].at, trip->destination))
            choose_destination(set, slot);
        if (trip->need == NEED_ROUTE)
            route_group(set, queue, i);
    }
    set->route_turn = ready < queue->count ? queue->slots[ready] : 0;
}

void route_review(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    point from = set->bodies[slot].at;
    fixed left = REVIEW_REACH;
    for (int32_t leg = 0; leg <= trip->corner_count && left > 0 && trip->need == NEED_NOTHING; leg++) {
        point corner = journey_corner(set, trip, leg);
        if (!nav_line_is_clear(body_chart(set, slot), from, point_towards(from, corner, left)))
            trip->need = NEED_DESTINATION;
        left -= point_distance(from, corner);
        from = corner;
    }
}
