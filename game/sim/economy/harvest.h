/* Gathering: mines that take one worker at a time, trees, and carrying the goods home. */
#ifndef SIM_ECONOMY_HARVEST_H
#define SIM_ECONOMY_HARVEST_H

#include "sim/state/order.h"

/* A tree or a mine, for all that the player knows. */
bool harvest_is_source(const game_world *world, uint8_t player, order_target target);
/* Whether the building would take what the worker carries. */
bool harvest_is_depot(const game_world *world, const sim_unit *worker, const sim_unit *building);
/* NULL if there is none. */
sim_unit *harvest_nearest_depot(const game_world *world, const sim_unit *worker);

/* One tick of each order. True when it is done. */
bool harvest_gather(game_world *world, sim_unit *worker);
bool harvest_return(game_world *world, sim_unit *worker);

#endif
