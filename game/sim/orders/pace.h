/* Keeps each formation to the present speed of the slowest that still marches in it. */
#ifndef SIM_ORDERS_PACE_H
#define SIM_ORDERS_PACE_H

#include "sim/state/order.h"

/* With 0 the unit goes at its own speed. */
void pace_join(game_world *world, sim_unit *unit, uint32_t formation);
/* Call it once all have had their turns, with the number of awake units that are in a formation. */
void pace_settle(game_world *world, size_t most_marchers);

#endif
