/* Raising buildings and mending them. A building rises only while a worker is at it. */
#ifndef SIM_CONSTRUCTION_H
#define SIM_CONSTRUCTION_H

#include "sim/internals.h"

/* These two do nothing about any but a build order. The first asks whether the owner has its price in hand. */
refusal construction_check_purse(const game_world *world, const sim_unit *worker, unit_order order);
void construction_pay(game_world *world, const sim_unit *worker, unit_order *order);
refusal construction_check_repair(const game_world *world, const sim_unit *worker, const sim_unit *target);

/* One tick of each order. True when it is done. */
bool construction_build(game_world *world, sim_unit *worker);
bool construction_repair(game_world *world, sim_unit *worker);

/* Gives back most of the price, and pulls the unfinished building down. */
void construction_cancel(game_world *world, sim_unit *building);

#endif
