/* A building's queue: training, research and revival. Everything is paid for when it is queued. */
#ifndef SIM_PRODUCTION_H
#define SIM_PRODUCTION_H

#include "sim/internals.h"

refusal production_check_training(const game_world *world, const sim_unit *building, rawcode code);
refusal production_check_revival(const game_world *world, const sim_unit *altar, const sim_unit *hero);

/* These two take an order that has passed its check. */
void production_train(game_world *world, sim_unit *building, rawcode code);
void production_revive(game_world *world, sim_unit *altar, sim_unit *hero);

/* Each gives back the whole price. */
void production_cancel(game_world *world, sim_unit *building, size_t index);
void production_cancel_all(game_world *world, sim_unit *building);
/* Takes the unit out of the altar's queue that it is in, if any. */
void production_withdraw_hero(game_world *world, sim_unit *hero);

void production_tick(game_world *world, sim_unit *building);

#endif
