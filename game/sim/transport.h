/* Carrying units: boarding, unloading, and what becomes of the passengers when the transport is lost. */
#ifndef SIM_TRANSPORT_H
#define SIM_TRANSPORT_H

#include "sim/internals.h"

refusal transport_check_boarding(const game_world *world, const sim_unit *transport, const sim_unit *passenger);
/* Finds ground near the point on which a passenger could be set down. */
bool transport_find_landing(const nav_grid *ground, point near, point *landing);

/* One tick of each order. True when it is done. */
bool transport_board(game_world *world, sim_unit *passenger);
bool transport_load(game_world *world, sim_unit *transport);
bool transport_unload(game_world *world, sim_unit *transport);

/* Puts the unit out of the transport that it is in, if any, on the nearest free ground. */
void transport_leave(game_world *world, sim_unit *passenger);
void transport_empty(game_world *world, sim_unit *transport);
/* Passengers survive over land. `killer` may be NULL. */
void transport_wreck(game_world *world, sim_unit *transport, sim_unit *killer);

#endif
