/* Draws the items of a map's placement, by the match's random numbers. */
#ifndef SCRIPT_LOOT_H
#define SCRIPT_LOOT_H

#include "sim/state/world.h"

/* The unit will drop them, or carries them. With no unit they lie at the placement, or its trees hide them. */
void loot_draw(game_world *world, const map_placement *placement, sim_unit *unit);

#endif
