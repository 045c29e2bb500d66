/* One tick of each order that any mobile or armed unit takes. Each returns true when the order is done. */
#ifndef SIM_ORDERS_MARCH_H
#define SIM_ORDERS_MARCH_H

#include "sim/state/order.h"

/* For a unit with no order: it fights what comes near, and goes back to its post. */
bool march_guard(game_world *world, sim_unit *unit);
bool march_hold(game_world *world, sim_unit *unit);
bool march_move(game_world *world, sim_unit *unit);
bool march_attack(game_world *world, sim_unit *unit);
bool march_patrol(game_world *world, sim_unit *unit);

#endif
