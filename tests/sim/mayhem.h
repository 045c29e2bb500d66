/* Random orders and script calls, sensible and not, on a world that has some of everything. */
#ifndef TESTS_SIM_MAYHEM_H
#define TESTS_SIM_MAYHEM_H

#include "sim/state/world.h"

/* Two bases with a mine each, all the Heroes, and a camp. It needs an arena's world. */
void mayhem_populate(game_world *world);
/* The same generator does the same to equal worlds. */
void mayhem_act(game_world *world, random_state *random);

#endif
