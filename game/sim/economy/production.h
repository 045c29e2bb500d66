/* Training, research and revival. */
#ifndef SIM_ECONOMY_PRODUCTION_H
#define SIM_ECONOMY_PRODUCTION_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

/* A unit that has just come out of a building, and where it is to go; or all zeros. */
typedef struct {
    sim_unit *unit;
    order_target rally;
} recruit;

refusal production_check_training(const game_world *world, const sim_unit *building, rawcode code);
refusal production_check_revival(const game_world *world, const sim_unit *altar, const sim_unit *hero);

/* These two take an order that has passed its check. */
void production_train(game_world *world, sim_unit *building, rawcode code);
void production_revive(game_world *world, sim_unit *altar, sim_unit *hero);

recruit production_tick(game_world *world, sim_unit *building);

#endif
