/* Boarding a transport, fetching a passenger, and unloading. */
#ifndef SIM_ORDERS_TRANSPORT_H
#define SIM_ORDERS_TRANSPORT_H

#include "sim/state/order.h"

/* One tick of each order. True when it is done. */
bool transport_board(game_world *world, sim_unit *passenger);
bool transport_load(game_world *world, sim_unit *transport);
bool transport_unload(game_world *world, sim_unit *transport);

#endif
