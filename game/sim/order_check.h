/* Brings an order into the one form in which it is checked and carried out. */
#ifndef SIM_ORDER_CHECK_H
#define SIM_ORDER_CHECK_H

#include "sim/internals.h"

/* Settles what a smart order or a cast stands for, and fills in the target's place. */
unit_order order_resolve(const game_world *world, const sim_unit *unit, unit_order order);
/* order_check for an order that has been resolved. */
refusal order_check_resolved(const game_world *world, const sim_unit *unit, unit_order order);
/* Whether a resolved order acts at once, and leaves what the unit is doing alone. */
bool order_is_immediate(unit_order order);

#endif
