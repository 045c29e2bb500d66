/* Which units are idle. A change of that touches the unit, so that nobody has to look for it. */
#ifndef SIM_STATE_IDLENESS_H
#define SIM_STATE_IDLENESS_H

#include "sim/state/order.h"

/* Present, no building, and standing with no order, fight or walk under way. */
bool unit_is_idle(const game_world *world, const sim_unit *unit);
/* A finished building that trains units and has nothing in its queue. */
bool unit_is_idle_building(const game_world *world, const sim_unit *unit);
/* Touches the unit if it has started or stopped being idle. */
void world_note_idleness(game_world *world, sim_unit *unit);
/* Whether every unit's `noted_idle` is right. */
bool idleness_is_valid(const game_world *world);

#endif
