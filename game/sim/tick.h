/* One tick of the world: who acts, and in what order. */
#ifndef SIM_TICK_H
#define SIM_TICK_H

#include "sim/state/order.h"

void world_tick(game_world *world);

#endif
