/* Boarding a transport, fetching a passenger, unloading, and going through a way gate. */
#ifndef SIM_ORDERS_TRANSPORT_H
#define SIM_ORDERS_TRANSPORT_H

#include "sim/state/order.h"

/* One tick of each order. True when it is done. */
bool transport_board(game_world *world, sim_unit *passenger);
bool transport_load(game_world *world, sim_unit *transport);
bool transport_unload(game_world *world, sim_unit *transport);
bool transport_enter_gate(game_world *world, sim_unit *unit);

#endif
