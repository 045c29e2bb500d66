/* The entries of a building's queue. Each is paid for when it is queued. */
#ifndef SIM_UNITS_PRODUCTION_QUEUE_H
#define SIM_UNITS_PRODUCTION_QUEUE_H

#include "sim/state/unit.h"

/* It takes the price. The queue must have room. */
void production_enqueue(game_world *world, sim_unit *building, production_entry entry);
void production_dequeue(game_world *world, sim_unit *building, size_t index);
/* Each gives back the whole price. */
void production_cancel(game_world *world, sim_unit *building, size_t index);
void production_cancel_all(game_world *world, sim_unit *building);
/* Takes the unit out of the altar's queue that it is in, if any. */
void production_withdraw_hero(game_world *world, sim_unit *hero);

#endif
