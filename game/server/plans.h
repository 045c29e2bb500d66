/* Tells each player the orders that their units have yet to carry out. */
#ifndef SERVER_PLANS_H
#define SERVER_PLANS_H

#include "protocol/view_plan.h"
#include "sim/order.h"

struct match;

/* Starts zeroed. */
typedef struct {
    view_plan told;
    /* Workers that had a building to begin while they were selected, so that nobody need search the world for them. */
    unit_id builders[MOST_PLANNED_SITES];
    size_t builder_count;
} plan_state;

order_mark mark_of_order(order_kind kind);
/* Sends nothing while the plan stays the same. */
void plans_refresh(struct match *game, uint8_t player);
/* For a client that starts with an empty view, perhaps of a loaded match. */
void plans_restart(struct match *game, uint8_t player);
/* Whether the building would overlap one that the player has ordered. The orders of `excepted` do not count. */
bool plans_take_site(const struct match *game, uint8_t player, unit_order build, unit_id excepted);

#endif
