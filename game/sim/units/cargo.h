/* A transport's seats, and putting passengers in and out of them. */
#ifndef SIM_UNITS_CARGO_H
#define SIM_UNITS_CARGO_H

#include "sim/nav/grid.h"
#include "sim/state/order.h"
#include "sim/state/refusal.h"

int32_t unit_free_seats(const game_world *world, const sim_unit *transport);
refusal cargo_check_boarding(const game_world *world, const sim_unit *transport, const sim_unit *passenger);
/* Finds ground near the point on which a passenger could be set down. */
bool cargo_find_landing(const nav_grid *ground, point near, point *landing);
/* For a passenger that has passed the check. */
void cargo_take_aboard(game_world *world, sim_unit *transport, sim_unit *passenger);
/* Puts the unit out of the transport that it is in, if any, on the nearest free ground. */
void cargo_leave(game_world *world, sim_unit *passenger);
/* NULL if the seat held no unit that still exists. */
sim_unit *cargo_put_out_first(game_world *world, sim_unit *transport);
void cargo_empty(game_world *world, sim_unit *transport);

#endif
