#include "sim/creation.h"

#include "base/memory.h"
#include "sim/fog/fog.h"
#include "sim/ground/gates.h"
#include "sim/ground/knowledge.h"
#include "sim/ground/trees.h"
#include "sim/move/nearby.h"
#include "sim/state/census.h"
#include "sim/state/modifiers.h"

#include <stdlib.h>

game_world *world_allocate(const game_rules *rules, const game_map *map)
{
    game_world *world = memory_allocate(1, sizeof *world);
    *world = (game_world){.rules = rules, .map = map};
    /* All at once, so that units never move. Pages that stay untouched cost no memory. */
    world->units = memory_allocate(UNIT_LIMIT, sizeof *world->units);
    world->nav = nav_create(map);
    world->bodies = bodies_create(world->nav);
    world->fog = fog_create(map);
    world->knowledge = knowledge_create();
    world->index = unit_index_create();
    world->census = census_create(rules);
    trees_index(world);
    modifiers_index(world);
    return world;
}

game_world *world_create(const game_rules *rules, const game_map *map, uint64_t seed)
{
    game_world *world = world_allocate(rules, map);
    world->random.state = world->seed = seed;
    trees_plant(world);
    for (uint8_t i = 0; i < PLAYER_COUNT; i++) {
        sim_player *player = &world->players[i];
        player->food_limit = i < PLAYER_SLOTS ? DEFAULT_FOOD_LIMIT : 0;
        player->hero_limit = i < PLAYER_SLOTS ? DEFAULT_HERO_LIMIT : 0;
        player->contends = map->melee && i < map->slot_count && map->slots[i].kind != SLOT_EMPTY;
        player->grants[ALLIANCE_PASSIVE] = player_bit(PLAYER_NEUTRAL_PASSIVE);
    }
    world->players[PLAYER_NEUTRAL_PASSIVE].grants[ALLIANCE_PASSIVE] = EVERY_OWNER;
    for (uint8_t i = 0; i < PLAYER_COUNT; i++)
        player_tell_ground(world, i);
    return world;
}

void world_destroy(game_world *world)
{
    if (!world)
        return;
    bodies_destroy(world->bodies);
    nav_destroy(world->nav);
    fog_destroy(world->fog);
    knowledge_destroy(world->knowledge);
    census_destroy(world->census);
    trees_free(world);
    gates_free(world);
    free(world->index);
    free(world->units);
    free(world->projectiles);
    free(world->fires);
    free(world->items);
    free(world->hoards);
    free(world->changes.touched);
    free(world->changes.events);
    free(world);
}
