/* Ground that burns. */
#ifndef SIM_COMBAT_FIRE_H
#define SIM_COMBAT_FIRE_H

#include "sim/state/world.h"

void fire_ignite(game_world *world, ground_fire fire);
void fires_tick(game_world *world);

#endif
