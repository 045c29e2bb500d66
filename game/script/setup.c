#include "script/setup.h"

#include "content/placement.h"
#include "script/loot.h"
#include "sim/ground/gates.h"
#include "sim/melee.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"

enum {
    MINE_SEARCH_RADIUS = FIXED(16 * TILE_SIZE),
    WORKER_SPACING = FIXED(64),
    SOUTH = HALF_TURN + QUARTER_TURN
};

static bool takes_part(const game_map *map, uint8_t player)
{
    return player >= PLAYER_SLOTS || (player < map->slot_count && map->slots[player].kind != SLOT_EMPTY);
}

static void ally_teams(game_world *world)
{
    const game_map *map = world->map;
    for (uint8_t giver = 0; giver < map->slot_count; giver++) {
        for (uint8_t receiver = 0; receiver < map->slot_count; receiver++) {
            if (giver == receiver || !takes_part(map, giver) || !takes_part(map, receiver) ||
                map->slots[giver].team != map->slots[receiver].team)
                continue;
            player_set_alliance(world, giver, receiver, ALLIANCE_PASSIVE, true);
            player_set_alliance(world, giver, receiver, ALLIANCE_SHARED_VISION, true);
        }
    }
}

/* A melee map may guard every start, for when nobody takes it. */
static bool guards_a_taken_start(const game_world *world, const map_placement *placement)
{
    const game_map *map = world->map;
    const fixed cleared_radius = FIXED(10 * TILE_SIZE);
    for (uint8_t player = 0; map->melee && player < map->slot_count; player++) {
        if (placement->owner == PLAYER_NEUTRAL_AGGRESSIVE && takes_part(map, player) &&
            point_within(placement->at, player_start(world, player), cleared_radius))
            return true;
    }
    return false;
}

static void adopt_state(game_world *world, sim_unit *unit, const map_placement *placement)
{
    if (placement->gold > 0 && type_is_mine(unit_type_of(world, unit)))
        unit_set_gold(world, unit, placement->gold);
    if (placement->level)
        hero_set_level(world, unit, placement->level);
    if (placement->life_percent)
        unit_set_life(world, unit, max_i32(scale_i32(unit->max_life, placement->life_percent, 100), FIXED_ONE));
    if (placement->has_destination)
        gate_link(world, unit, placement->destination);
    loot_draw(world, placement, unit);
}

static void place_units(game_world *world)
{
    const game_map *map = world->map;
    for (size_t i = 0; i < map->placement_count; i++) {
        const map_placement *placement = &map->placements[i];
        if (!takes_part(map, placement->owner) || guards_a_taken_start(world, placement))
            continue;
        if (!placement->type) {
            loot_draw(world, placement, NULL);
            continue;
        }
        sim_unit *unit = unit_create(world, placement->owner, placement->type, placement->at, placement->facing);
        if (unit)
            adopt_state(world, unit, placement);
    }
}

static angle direction_of_mine(const game_world *world, point from)
{
    angle direction = SOUTH;
    fixed nearest = MINE_SEARCH_RADIUS;
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));) {
        point at = unit_position(world, unit);
        if (type_is_mine(unit_type_of(world, unit)) && point_distance(from, at) < nearest) {
            nearest = point_distance(from, at);
            direction = vector_angle(point_subtract(at, from));
        }
    }
    return direction;
}

/* The workers stand in a row between the hall and its mine. */
static void found_town(game_world *world, uint8_t player, const faction_type *faction)
{
    player_add_goods(&world->players[player], faction->gold, faction->lumber);
    point centre = placement_snap(player_start(world, player));
    const sim_unit *hall = unit_create(world, player, faction->hall, centre, SOUTH);
    fixed clearance = (hall ? type_extent(unit_type_of(world, hall)) * 3 / 2 : 0) + WORKER_SPACING;
    angle direction = direction_of_mine(world, centre);
    point middle = point_add(centre, angle_vector(direction, clearance));
    for (int32_t i = 0, count = (int32_t)code_list_count(&faction->units); i < count; i++) {
        point aside = angle_vector((angle)(direction + QUARTER_TURN), (i - count / 2) * WORKER_SPACING);
        unit_create(world, player, faction->units.codes[i], map_clamp(world->map, point_add(middle, aside)), direction);
    }
}

void setup_world(game_world *world)
{
    ally_teams(world);
    place_units(world);
    for (uint8_t player = 0; world->map->melee && player < world->map->slot_count; player++) {
        if (takes_part(world->map, player) && world->rules->faction_count)
            found_town(world, player, &world->rules->factions[0]);
    }
}
