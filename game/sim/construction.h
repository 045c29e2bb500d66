/* Raising buildings and mending them. A building rises only while a worker is at it. */
#ifndef SIM_CONSTRUCTION_H
#define SIM_CONSTRUCTION_H

#include "sim/internals.h"

/* order_check_site as far as the player can know: what stands in their fog stops the builder only on arrival. */
refusal construction_check_known_site(const game_world *world, uint8_t player, const unit_type *type, point at);
refusal construction_check_repair(const game_world *world, const sim_unit *worker, const sim_unit *target);

/* One tick of each order. True when it is done. */
bool construction_build(game_world *world, sim_unit *worker);
bool construction_repair(game_world *world, sim_unit *worker);

/* Gives back most of the price, and pulls the unfinished building down. */
void construction_cancel(game_world *world, sim_unit *building);

#endif
