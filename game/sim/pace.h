/* Keeps each formation to the present speed of the slowest that still marches in it. */
#ifndef SIM_PACE_H
#define SIM_PACE_H

#include "sim/internals.h"

/* With 0 the unit goes at its own speed. */
void pace_join(game_world *world, sim_unit *unit, uint32_t formation);
/* Call it at the end of the turn of each unit that is in a formation, and pace_settle once all have had theirs. */
void pace_note(game_world *world, const sim_unit *unit);
void pace_settle(game_world *world);

#endif
