/* One unit's turn in a tick: its order, its production, and what it is seen doing. */
#ifndef SIM_ORDERS_TURN_H
#define SIM_ORDERS_TURN_H

#include "sim/state/order.h"

/* A unit for which this is false would do nothing in its turn, so who is awake need not be saved. */
bool turn_is_needed(const game_world *world, const sim_unit *unit);
void turn_take(game_world *world, sim_unit *unit);

#endif
