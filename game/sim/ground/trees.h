/* The forest: which trees stand where, and which one a worker should fell. */
#ifndef SIM_GROUND_TREES_H
#define SIM_GROUND_TREES_H

#include "sim/nav/grid.h"
#include "sim/state/world.h"

enum {
    TREE_LUMBER = 80
};

/* Gives the world its trees, with no lumber in them yet. */
void trees_index(game_world *world);
void trees_free(game_world *world);
/* Fills them with lumber, and makes them block paths and sight. */
void trees_plant(game_world *world);
/* Makes the standing trees block paths and sight, in a world where none does yet. */
void trees_raise(game_world *world);
void world_fell_tree(game_world *world, uint32_t index);

/* NULL unless the index is that of a standing tree. */
sim_tree *tree_standing(const game_world *world, uint32_t index);
/* It stands, or the player has not seen that it has fallen. */
bool tree_seems_to_stand(const game_world *world, uint8_t player, uint32_t index);
footprint tree_footprint(const game_world *world, const sim_tree *tree);

/*
 * The best tree near the point that the worker can reach, for all that the player knows. One that a fellow is felling
 * counts as further away. `worker` may be NULL.
 */
bool tree_choose(const game_world *world, uint8_t player, const sim_unit *worker, point near, fixed radius,
                 uint32_t *index);
/* The standing tree nearest to the point, within the radius, that has open ground beside it. */
bool world_nearest_tree(const game_world *world, point at, fixed radius, uint32_t *index);
/* The same for all that the player knows. */
bool player_nearest_tree(const game_world *world, uint8_t player, point at, fixed radius, uint32_t *index);

#endif
