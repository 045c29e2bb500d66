/* Puts into a new world what its map asks for: alliances, placed units, and a melee match's halls and workers. */
#ifndef SCRIPT_SETUP_H
#define SCRIPT_SETUP_H

#include "sim/state/world.h"

void setup_world(game_world *world);

#endif
