/* Two armies of thousands, and the scenes that the benchmarks play with them. */
#ifndef TESTS_SIM_CROWD_H
#define TESTS_SIM_CROWD_H

#include "sim/state/world.h"

enum {
    CROWD_TILES = 256
};

typedef enum {
    SCENE_STAND,
    SCENE_MARCH,
    SCENE_BATTLE,
    SCENE_MAZE
} scene_kind;

/* An open map, or for the maze one with walls of trees, which block sight too. */
void crowd_create_map(game_map *map, scene_kind kind);
/* Two blocks for players 0 and 1, each twice as long as it is deep, with every third unit a Ranger. */
void crowd_muster(game_world *world, scene_kind kind, uint32_t count);
/* Notes each unit's goal under its id, unless `goals` is NULL. */
void crowd_give_orders(game_world *world, scene_kind kind, point *goals);
bool crowd_has_orders(const game_world *world);

#endif
