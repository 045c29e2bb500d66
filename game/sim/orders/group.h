/* Shares a player's order out among the units that are selected. */
#ifndef SIM_ORDERS_GROUP_H
#define SIM_ORDERS_GROUP_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

/*
 * A player's order to several units, of which those that the player does not control are left out. Movement goes to
 * all and keeps the group's shape, a spell goes to one able caster, a building site to one worker, and training to the
 * shortest queue. A target that is gone or in the player's fog, other than a building on explored ground, is only the
 * place `target.at`, and is refused if the caller left that zero. So is an order that no unit took.
 */
refusal order_group(game_world *world, uint8_t player, const unit_id *ids, size_t count, unit_order order, bool queued);

#endif
