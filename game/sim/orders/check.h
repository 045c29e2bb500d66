/* Whether a unit can take an order, and the one form into which an order is brought for that. */
#ifndef SIM_ORDERS_CHECK_H
#define SIM_ORDERS_CHECK_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

/* Whether the unit could be given such an order now, whatever the target: what a button on the card needs to know. */
refusal order_available(const game_world *world, const sim_unit *unit, order_kind kind, rawcode code);
/*
 * The same with the target. Neither asks who controls the unit or may aim at the target. Here and below, a building in
 * the fog is what the unit's owner remembers of it.
 */
refusal order_check(const game_world *world, const sim_unit *unit, unit_order order);
/* What a right click on the target means to this unit. */
unit_order order_smart(const game_world *world, const sim_unit *unit, order_target target);

/* Settles what a smart order or a cast stands for, and fills in the target's place. */
unit_order order_resolve(const game_world *world, const sim_unit *unit, unit_order order);
/* order_check for an order that has been resolved. */
refusal order_check_resolved(const game_world *world, const sim_unit *unit, unit_order order);
/* Whether the order is taken all the same, since it waits behind others that may make room in an inventory. */
bool order_outwaits_refusal(const sim_unit *unit, bool queued, refusal reason);
/* Whether a resolved order acts at once, and leaves what the unit is doing alone. */
bool order_is_immediate(unit_order order);

#endif
