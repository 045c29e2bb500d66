/* Makes and destroys a world. */
#ifndef SIM_CREATION_H
#define SIM_CREATION_H

#include "content/map.h"
#include "content/rules.h"
#include "sim/state/order.h"

/* The map's terrain and trees, with no units and no goods. All are enemies, except of the passive neutral. */
game_world *world_create(const game_rules *rules, const game_map *map, uint64_t seed);
void world_destroy(game_world *world);
/* A world whose grid, bodies and fog are still empty. */
game_world *world_allocate(const game_rules *rules, const game_map *map);

#endif
