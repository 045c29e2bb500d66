/* Gives one unit an order. */
#ifndef SIM_ORDERS_GIVE_H
#define SIM_ORDERS_GIVE_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

/* Any values are safe. A refused order changes nothing. A queued one waits for those before it. */
refusal order_give(game_world *world, sim_unit *unit, unit_order order, bool queued);

#endif
