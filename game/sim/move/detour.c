#include "sim/move/detour.h"

#include "base/memory.h"
#include "sim/move/buckets.h"
#include "sim/move/steer.h"
#include "sim/move/zone.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* In spots expanded, each about a twentieth of a microsecond. */
    DETOUR_BUDGET = 12000,
    MOST_EXPANDED = 900,
    DRAWING_EFFORT = 100,
    WINDOW_REACH = 20,
    WINDOW_SPAN = 2 * WINDOW_REACH + 1,
    WINDOW_SPOTS = WINDOW_SPAN * WINDOW_SPAN,
    WINDOW_CENTRE = WINDOW_SPOTS / 2,
    /* Makes two bodies with too little room between them close at least one row of spots. */
    BODY_MARGIN = FIXED(5),
    FIRST_STEP_REACH = 2,
    STRAIGHT_COST = CELL_SIZE,
    DIAGONAL_COST = CELL_SIZE * 181 / 128,
    /* The search aims this far past a corner that is near, as the corner itself may be taken. */
    NEAR_CORNER = FIXED(320),
    PAST_CORNER = FIXED(160),
    /* A detour that only gets nearer must gain this much. */
    WORTHWHILE_GAIN = FIXED(24),
    UNREACHED = UINT16_MAX
};

struct detour_map {
    /* The spot of the south-west corner. */
    spot corner;
    bool blocked[WINDOW_SPOTS], closed[WINDOW_SPOTS];
    uint16_t costs[WINDOW_SPOTS], previous[WINDOW_SPOTS];
    frontier open;
    goal_zone zone;
    uint32_t effort;
};

detour_map *detour_map_create(void)
{
    return memory_allocate(1, sizeof(detour_map));
}

void detour_map_destroy(detour_map *map)
{
    frontier_free(&map->open);
    free(map);
}

static spot spot_of_node(const detour_map *map, int32_t node)
{
    return spot_of(map->corner.x + node % WINDOW_SPAN, map->corner.y + node / WINDOW_SPAN);
}

static void draw_body(detour_map *map, const nav_grid *nav, point centre, fixed radius)
{
    spot low = spot_at(nav, (point){centre.x - radius, centre.y - radius});
    spot high = spot_at(nav, (point){centre.x + radius, centre.y + radius});
    for (int32_t y = max_i32(low.y, map->corner.y); y <= min_i32(high.y, map->corner.y + WINDOW_SPAN - 1); y++)
        for (int32_t x = max_i32(low.x, map->corner.x); x <= min_i32(high.x, map->corner.x + WINDOW_SPAN - 1); x++)
            map->blocked[(y - map->corner.y) * WINDOW_SPAN + x - map->corner.x] |=
                point_within(spot_centre(nav, spot_of(x, y)), centre, radius);
}

static void draw_surroundings(detour_map *map, body_set *set, const body *self)
{
    const nav_grid *nav = set->charts[self->owner];
    spot centre = spot_at(nav, self->at);
    map->corner = spot_of(centre.x - WINDOW_REACH, centre.y - WINDOW_REACH);
    memset(map->blocked, true, sizeof map->blocked);
    for (int32_t y = max_i32(0, map->corner.y); y <= min_i32(nav->height, centre.y + WINDOW_REACH); y++)
        for (int32_t x = max_i32(0, map->corner.x); x <= min_i32(nav->width, centre.x + WINDOW_REACH); x++)
            map->blocked[(y - map->corner.y) * WINDOW_SPAN + x - map->corner.x] = !spot_is_open(nav, spot_of(x, y));
    buckets_gather(set, box_around(self->at, WINDOW_REACH * SPOT_SPAN), &set->gathered);
    for (size_t i = 0; i < set->gathered.count; i++) {
        const body *other = &set->bodies[set->gathered.slots[i]];
        if (body_is_solid(other) && body_is_still(other))
            draw_body(map, nav, other->at, self->radius + other->radius + BODY_MARGIN);
    }
    map->effort += DRAWING_EFFORT + (uint32_t)set->gathered.count;
}

static fixed shortfall(const detour_map *map, point at)
{
    return max_i32(0, point_distance(at, box_clamp(map->zone.core, at)) - map->zone.reach);
}

static void reach_node(detour_map *map, const nav_grid *nav, int32_t node, int32_t from, int32_t cost)
{
    if (cost >= map->costs[node])
        return;
    map->costs[node] = (uint16_t)cost;
    map->previous[node] = (uint16_t)from;
    fixed left = shortfall(map, spot_centre(nav, spot_of_node(map, node)));
    frontier_push(&map->open, (uint32_t)(cost + left / FIXED_ONE), (uint32_t)node);
}

/* The walker touches a body, so its own spot is likely to be blocked: it starts from those that it can step to. */
static void open_first_steps(detour_map *map, const body_set *set, uint32_t slot)
{
    memset(map->closed, false, sizeof map->closed);
    memset(map->costs, UINT8_MAX, sizeof map->costs);
    map->open.count = 0;
    for (int32_t y = -FIRST_STEP_REACH; y <= FIRST_STEP_REACH; y++)
        for (int32_t x = -FIRST_STEP_REACH; x <= FIRST_STEP_REACH; x++) {
            int32_t node = WINDOW_CENTRE + y * WINDOW_SPAN + x;
            point at = spot_centre(set->nav, spot_of_node(map, node));
            if (!map->blocked[node] && steer_way_is_free(set, &set->bodies[slot], at))
                reach_node(map, set->nav, node, UNREACHED, point_distance(set->bodies[slot].at, at) / FIXED_ONE);
        }
}

static void expand(detour_map *map, const nav_grid *nav, int32_t node)
{
    static const int32_t sides[] = {1, WINDOW_SPAN, -1, -WINDOW_SPAN, 1};
    for (size_t i = 0; i + 1 < COUNT_OF(sides); i++) {
        if (map->blocked[node + sides[i]])
            continue;
        reach_node(map, nav, node + sides[i], node, map->costs[node] + STRAIGHT_COST);
        if (!map->blocked[node + sides[i + 1]] && !map->blocked[node + sides[i] + sides[i + 1]])
            reach_node(map, nav, node + sides[i] + sides[i + 1], node, map->costs[node] + DIAGONAL_COST);
    }
}

static bool is_on_edge(int32_t node)
{
    return node % WINDOW_SPAN % (WINDOW_SPAN - 1) == 0 || node / WINDOW_SPAN % (WINDOW_SPAN - 1) == 0;
}

/* Returns the spot nearest to the zone, or UNREACHED, and whether the way goes on from there. */
static int32_t search_window(detour_map *map, const nav_grid *nav, point start, bool *leads_on)
{
    fixed at_start = shortfall(map, start), least = at_start - WORTHWHILE_GAIN;
    bool zone_is_outside = at_start > WINDOW_REACH * SPOT_SPAN - SPOT_SPAN;
    int32_t best = UNREACHED;
    *leads_on = false;
    for (int32_t expanded = 0; map->open.count > 0 && expanded < MOST_EXPANDED;) {
        int32_t node = (int32_t)frontier_pop(&map->open);
        if (map->closed[node])
            continue;
        map->closed[node] = true;
        expanded++;
        map->effort++;
        fixed left = shortfall(map, spot_centre(nav, spot_of_node(map, node)));
        if (left == 0 || (is_on_edge(node) && zone_is_outside && left < at_start)) {
            *leads_on = true;
            return node;
        }
        if (left < least) {
            least = left - FIXED_ONE;
            best = node;
        }
        if (!is_on_edge(node))
            expand(map, nav, node);
    }
    return best;
}

/* Tests the two spots on either side of the line at every step along it. */
static bool is_straight(const detour_map *map, int32_t from, int32_t to)
{
    int32_t run = to % WINDOW_SPAN - from % WINDOW_SPAN, rise = to / WINDOW_SPAN - from / WINDOW_SPAN;
    int32_t steps = max_i32(abs(run), abs(rise));
    for (int32_t i = 1; i < steps; i++)
        if (map->blocked[from + floor_divide(rise * i, steps) * WINDOW_SPAN + floor_divide(run * i, steps)] ||
            map->blocked[from - floor_divide(-rise * i, steps) * WINDOW_SPAN - floor_divide(-run * i, steps)])
            return false;
    return true;
}

/* Returns false if it had to leave out the far end. */
static bool keep_corners(const detour_map *map, int32_t end, journey *trip)
{
    spot corners[WINDOW_SPOTS];
    int32_t count = 0;
    for (int32_t node = end;;) {
        corners[count++] = spot_of_node(map, node);
        int32_t next = map->previous[node];
        if (next == UNREACHED)
            break;
        while (map->previous[next] != UNREACHED && is_straight(map, node, map->previous[next]))
            next = map->previous[next];
        node = next;
    }
    trip->detour_count = (uint8_t)min_i32(count, MOST_DETOUR_CORNERS);
    memcpy(trip->detour, &corners[count - trip->detour_count], trip->detour_count * sizeof *corners);
    return count <= MOST_DETOUR_CORNERS;
}

/* The goal itself on the last leg, and else a place on the route. Says whether that lies past the next corner. */
static goal_zone choose_zone(const body_set *set, uint32_t slot, bool *past_corner)
{
    const journey *trip = &set->journeys[slot];
    goal_zone zone = goal_zone_of(set, slot);
    *past_corner = false;
    if (trip->corner_count == 0 && zone.reach > SPOT_SPAN && zone_contains(zone, trip->destination))
        return zone;
    if (trip->corner_count == 0)
        return (goal_zone){{trip->destination, trip->destination}, LEAST_WALL_RADIUS};
    point aim = journey_corner(set, trip, 0);
    *past_corner = point_within(set->bodies[slot].at, aim, NEAR_CORNER);
    if (*past_corner)
        aim = point_towards(aim, journey_corner(set, trip, 1), PAST_CORNER);
    return (goal_zone){{aim, aim}, 2 * SPOT_SPAN};
}

static void plan_detour(body_set *set, uint32_t slot)
{
    detour_map *map = set->detours;
    journey *trip = &set->journeys[slot];
    bool past_corner, leads_on;
    map->zone = choose_zone(set, slot, &past_corner);
    draw_surroundings(map, set, &set->bodies[slot]);
    open_first_steps(map, set, slot);
    int32_t end = search_window(map, set->nav, set->bodies[slot].at, &leads_on);
    trip->detour_count = 0;
    bool is_whole = end == UNREACHED || keep_corners(map, end, trip);
    if (leads_on && is_whole && past_corner &&
        nav_line_is_clear(body_chart(set, slot), spot_centre(set->nav, spot_of_node(map, end)),
                          journey_corner(set, trip, 1)))
        trip->corner_count--;
    trip->last_detour = is_whole && !leads_on;
    trip->need = NEED_NOTHING;
    trip->best = 0;
    trip->stall = trip->rest = 0;
    trip->side = 0;
}

void detours_serve(body_set *set, const slot_list *queue)
{
    set->detours->effort = 0;
    for (size_t i = 0; i < queue->count; i++) {
        if (set->detours->effort >= DETOUR_BUDGET) {
            set->detour_turn = queue->slots[i];
            return;
        }
        plan_detour(set, queue->slots[i]);
    }
}
