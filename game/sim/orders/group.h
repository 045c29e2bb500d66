/* Shares a player's order out among the units that are selected. */
#ifndef SIM_ORDERS_GROUP_H
#define SIM_ORDERS_GROUP_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

typedef struct {
    bool queued;
    /* A group that stands together keeps its shape and one pace. Otherwise each goes as fast as it can. */
    bool formation;
    /* With two points or more, all within the map, those who march spread out along this line in place of going to the
     * target. */
    const point *line;
    size_t line_count;
} order_manner;

/*
 * A player's order to several units, of which those that the player does not control are left out. Movement goes to
 * all but those who are channelling, a spell to one able caster, a building site to one worker, and training to the
 * shortest queue. A target that is gone or in the player's fog, other than a building that they remember, is only the
 * place `target.at`, and is refused if the caller left that zero. So is an order that no unit took.
 */
refusal order_group(game_world *world, uint8_t player, const unit_id *ids, size_t count, unit_order order,
                    order_manner manner);

#endif
