/* Training, research and revival. */
#ifndef SIM_ECONOMY_PRODUCTION_H
#define SIM_ECONOMY_PRODUCTION_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

/* The limits on units and on Heroes, wherever the unit is to come from. */
refusal production_check_limits(const game_world *world, uint8_t player, const unit_type *type);
/* For a unit, an upgrade, or a type that the building can become. */
refusal production_check_training(const game_world *world, const sim_unit *building, rawcode code);
refusal production_check_revival(const game_world *world, const sim_unit *altar, const sim_unit *hero);

/* These two take an order that has passed its check. */
void production_train(game_world *world, sim_unit *building, rawcode code);
void production_revive(game_world *world, sim_unit *altar, sim_unit *hero);

bool production_can_repeat(const game_world *world, const sim_unit *building, rawcode code);
/* A type that repeats goes to the back of the list. */
void production_set_repeating(sim_unit *building, rawcode code, bool repeating);
/* Queues the next type that repeats, if the queue is empty and the owner can pay. */
void production_repeat(game_world *world, sim_unit *building);

/* Returns the unit that has just come out, if any, for the caller to send to the rally. */
sim_unit *production_tick(game_world *world, sim_unit *building);

#endif
