/* Keeps a unit's body and its sight in step with its flags, owner and type. */
#ifndef SIM_GROUND_PRESENCE_H
#define SIM_GROUND_PRESENCE_H

#include "sim/state/order.h"

/* Each gives the unit a new place, at which it has a body only if it is present. */
void presence_place(game_world *world, sim_unit *unit, point at, angle facing);
void presence_place_beside(game_world *world, sim_unit *unit, const sim_unit *host, point towards);
/* The same for a harvester, which may stand on top of others. */
void presence_place_passing(game_world *world, sim_unit *unit, const sim_unit *host, point towards);
/* Brings a worker that is in a mine out of it. */
void presence_leave_mine(game_world *world, sim_unit *worker);

/* Before a change that players learn of only by sight. The caller then places the unit again. Only for buildings. */
void presence_lift_building(game_world *world, const sim_unit *unit);
/* After a change of flags or owner: takes the body away or brings it back, and updates what the unit sees. */
void presence_update(game_world *world, sim_unit *unit);
/* After a load: gives the unit its sight if the save lacked it. */
void presence_restore_sight(game_world *world, const sim_unit *unit);

#endif
