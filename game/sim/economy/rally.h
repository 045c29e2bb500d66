/* Where a building's recruits go. */
#ifndef SIM_ECONOMY_RALLY_H
#define SIM_ECONOMY_RALLY_H

#include "sim/state/world.h"

/* With `further` it adds a waypoint, and is false if there is no room. A building that is its own target has no rally.
 */
bool rally_set(sim_unit *building, order_target target, bool further);
/* The building must have a waypoint. */
void rally_drop_last(sim_unit *building);
/* The rally and its waypoints as the owner knows them, and how many they are. */
size_t production_rally_stops(const game_world *world, const sim_unit *building, order_target stops[RALLY_LIMIT]);

#endif
