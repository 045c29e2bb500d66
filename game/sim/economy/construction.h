/* Raising buildings and mending them. A building rises only while a worker is at it. */
#ifndef SIM_ECONOMY_CONSTRUCTION_H
#define SIM_ECONOMY_CONSTRUCTION_H

#include "content/unit_type.h"
#include "sim/state/order.h"
#include "sim/state/refusal.h"

/* Whether the type could be built at placement_snap(at) for all that the player knows, leaving the price aside. */
refusal order_check_site(const game_world *world, uint8_t player, const unit_type *type, point at);
/* A new order takes the place of the old ones, so what was paid for those counts towards its price. */
refusal construction_check_order(const game_world *world, const sim_unit *worker, rawcode code);
refusal construction_check_repair(const game_world *world, const sim_unit *worker, const sim_unit *target);

/* These two do nothing about any but a build order. The first asks whether the owner has its price in hand. */
refusal construction_check_purse(const game_world *world, const sim_unit *worker, unit_order order);
void construction_pay(game_world *world, const sim_unit *worker, unit_order *order);

/* One tick of each order. True when it is done. */
bool construction_build(game_world *world, sim_unit *worker);
bool construction_repair(game_world *world, sim_unit *worker);

/* Gives back most of the price, and pulls the unfinished building down. */
void construction_cancel(game_world *world, sim_unit *building);

#endif
