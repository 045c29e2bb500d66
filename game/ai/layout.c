#include "ai/layout.h"

#include "ai/intelligence.h"
#include "content/placement.h"
#include "sim/economy/construction.h"
#include "sim/ground/gates.h"
#include "sim/ground/trees.h"

enum {
    /* Left free on every side of a building, in path cells. */
    LANE_CELLS = 3,
    MINERS_LANE = FIXED(224),
    MUSTER_DISTANCE = FIXED(800),
    MUSTER_ROOM = FIXED(224),
    TOWN_RINGS = 26,
    HALL_RINGS = 18,
    TREE_SEARCH = FIXED(2400),
    GUARD_REACH = FIXED(800),
    /* A site is chosen for a place up to this far from the ideal, so that one that failed is not tried for ever. */
    WHIM = FIXED(128),
    MUSTER_DIRECTIONS = 16
};

/* Where each role belongs: how far from the hall towards the middle of the map, and how far to either side. */
static const struct {
    fixed forward, aside;
} placements[ROLE_NONE + 1] = {
    [ROLE_ALTAR] = {FIXED(100), FIXED(560)},
    [ROLE_BARRACKS] = {FIXED(420), FIXED(560)},
    [ROLE_TOWER] = {FIXED(480), FIXED(260)},
    [ROLE_FARM] = {FIXED(-200), FIXED(640)},
};

static point map_middle(const game_map *map)
{
    point far = map_far_corner(map);
    return (point){(map->origin.x + far.x) / 2, (map->origin.y + far.y) / 2};
}

static bool is_level_with(const turn *now, point at, point other)
{
    return map_level_at(now->world->map, at) == map_level_at(now->world->map, other);
}

static point front_hall(const turn *now)
{
    point middle = map_middle(now->world->map), front = now->mind->home;
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *building = &now->buildings.members[i];
        if (building->type->classes & CLASS_TOWN_HALL &&
            point_distance_squared(building->at, middle) < point_distance_squared(front, middle))
            front = building->at;
    }
    return front;
}

point muster_point(const turn *now)
{
    point hall = front_hall(now);
    angle forward = vector_angle(point_subtract(map_middle(now->world->map), hall));
    for (int32_t i = 0; i < MUSTER_DIRECTIONS; i++) {
        int32_t aside = (i + 1) / 2 * (i % 2 ? 1 : -1) * FULL_TURN / MUSTER_DIRECTIONS;
        point at = point_add(hall, angle_vector((angle)(forward + aside), MUSTER_DISTANCE));
        if (is_level_with(now, at, hall) && player_can_walk(now->world, now->mind->player, hall, at, 0) &&
            landmark_worth_near(now, LANDMARK_CAMP, at, GUARD_REACH) == 0)
            return at;
    }
    return hall;
}

static bool is_in_a_miners_lane(const turn *now, point at, fixed extent)
{
    for (size_t i = 0; i < now->mines.count; i++) {
        point mine = now->mines.members[i].at;
        for (size_t j = 0; j < now->buildings.count; j++) {
            const sighting *hall = &now->buildings.members[j];
            if (!(hall->type->classes & CLASS_TOWN_HALL) || !point_within(hall->at, mine, MINE_REACH))
                continue;
            for (fixed out = 0; out <= MINE_REACH; out += MINERS_LANE / 2)
                if (point_within(point_towards(hall->at, mine, out), at, MINERS_LANE + extent))
                    return true;
        }
    }
    return false;
}

static bool crowds_a_plan(const turn *now, point at, fixed extent)
{
    for (size_t i = 0; i < now->workers.count; i++) {
        const unit_type *planned = planned_building(now, &now->workers.members[i]);
        if (planned &&
            point_within(now->workers.members[i].unit->order.target.at, at, (extent + type_extent(planned)) * 3 / 2))
            return true;
    }
    return false;
}

typedef struct {
    /* The type, grown by the lanes that it is to leave. */
    unit_type padded;
    point hall, muster;
    bool stays_level;
} site_rules;

static bool suits_town(const turn *now, const site_rules *rules, point at)
{
    fixed extent = type_extent(&rules->padded);
    return (!rules->stays_level || is_level_with(now, at, rules->hall)) &&
           player_has_explored(now->world, now->mind->player, at) &&
           order_check_site(now->world, now->mind->player, &rules->padded, at) == REFUSAL_NONE &&
           !point_within(at, rules->muster, MUSTER_ROOM + extent) && !crowds_a_plan(now, at, extent) &&
           !is_in_a_miners_lane(now, at, extent - FIXED(LANE_CELLS * CELL_SIZE)) &&
           landmark_worth_near(now, LANDMARK_CAMP, at, GUARD_REACH) == 0 &&
           player_can_walk(now->world, now->mind->player, rules->muster, at, 0);
}

/* The points of the build grid that are `ring` steps from the centre; there are 8 * ring of them. */
static point ring_point(point centre, int32_t ring, int32_t index)
{
    int32_t side = index / (2 * ring), along = index % (2 * ring) - ring;
    point offsets[] = {{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}};
    return point_add(centre, (point){offsets[side].x * BUILD_GRID, offsets[side].y * BUILD_GRID});
}

static bool search_town(const turn *now, const site_rules *rules, point ideal, point *site)
{
    int64_t least = INT64_MAX;
    for (int32_t ring = 1; ring <= TOWN_RINGS && least == INT64_MAX; ring++)
        for (int32_t index = 0; index < 8 * ring; index++) {
            point at = ring_point(placement_snap(ideal), ring, index);
            int64_t distance = point_distance_squared(at, ideal) + point_distance_squared(at, rules->hall);
            if (distance < least && suits_town(now, rules, at)) {
                least = distance;
                *site = at;
            }
        }
    return least < INT64_MAX;
}

static point ideal_site(const turn *now, building_role role, point hall)
{
    random_state *random = &now->mind->random;
    uint32_t tree;
    point ideal;
    if (role == ROLE_MILL && player_nearest_tree(now->world, now->mind->player, hall, TREE_SEARCH, &tree)) {
        ideal = point_towards(now->world->trees[tree].at, hall, FIXED(2 * TILE_SIZE));
    } else {
        angle forward = vector_angle(point_subtract(map_middle(now->world->map), hall));
        fixed aside = random_below(random, 2) ? placements[role].aside : -placements[role].aside;
        ideal = point_add(point_add(hall, angle_vector(forward, placements[role].forward)),
                          angle_vector((angle)(forward + QUARTER_TURN), aside));
    }
    return point_add(ideal, angle_vector((angle)random_below(random, FULL_TURN), WHIM));
}

bool find_town_site(const turn *now, const unit_type *type, point *site)
{
    building_role role = role_of(now->world->rules, type);
    site_rules rules = {*type, role == ROLE_TOWER ? front_hall(now) : now->mind->home, muster_point(now), true};
    rules.padded.footprint += 2 * LANE_CELLS;
    if (search_town(now, &rules, ideal_site(now, role, rules.hall), site))
        return true;
    rules.stays_level = false;
    return search_town(now, &rules, rules.muster, site);
}

bool find_hall_site(const turn *now, const unit_type *type, point mine, point *site)
{
    int64_t least = INT64_MAX;
    for (int32_t ring = 1; ring <= HALL_RINGS; ring++)
        for (int32_t index = 0; index < 8 * ring; index++) {
            point at = ring_point(placement_snap(mine), ring, index);
            int64_t cost = (int64_t)point_distance(at, mine) * HALL_RINGS + point_distance(at, now->mind->home);
            if (cost < least && !placement_crowds_mine(type, at, mine) && point_within(at, mine, MINE_REACH) &&
                is_level_with(now, at, mine) &&
                order_check_site(now->world, now->mind->player, type, at) == REFUSAL_NONE &&
                player_can_walk(now->world, now->mind->player, muster_point(now), at, 0)) {
                least = cost;
                *site = at;
            }
        }
    return least < INT64_MAX;
}
