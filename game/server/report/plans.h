/* Works out the orders that a player's units have yet to carry out. */
#ifndef SERVER_REPORT_PLANS_H
#define SERVER_REPORT_PLANS_H

#include "protocol/view_plan.h"
#include "server/report/band.h"

/* Starts zeroed. */
typedef struct {
    view_plan told;
    /* Workers that had a building to begin while they were selected, so that nobody need search the world for them. */
    unit_id builders[MOST_PLANNED_SITES];
    size_t builder_count;
} plan_state;

order_mark mark_of_order(order_kind kind);
/* Whether `told` has changed. `card` is those whom the command card is for. */
bool plans_update(plan_state *state, const game_world *world, uint8_t player, muster_ids selection,
                  const unit_band *card);
/* For a client that starts with an empty view, perhaps of a loaded match. */
void plans_restart(plan_state *state, const game_world *world, uint8_t player);
/* Whether the building would overlap one that the player has ordered. The orders of `excepted` do not count. */
bool plans_take_site(const plan_state *state, const game_world *world, uint8_t player, unit_order build,
                     unit_id excepted);

#endif
