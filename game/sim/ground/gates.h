/* Way gates: a unit that is sent into one comes out where it leads. */
#ifndef SIM_ORDERS_GATES_H
#define SIM_ORDERS_GATES_H

#include "sim/state/world.h"

/* Does nothing to a unit that is no way gate. */
void gate_link(game_world *world, sim_unit *way_gate, point destination);
/* `way_gate` may be NULL. */
bool gate_is_open(const game_world *world, const sim_unit *way_gate);
/* One tick of the order. True when it is done. */
bool gate_enter(game_world *world, sim_unit *unit);

#endif
