/* The names that scripts give to orders. */
#ifndef SIM_ORDERS_NAMES_H
#define SIM_ORDERS_NAMES_H

#include "sim/state/order.h"

/* Fills in kind and code from a script's name for an order, such as "holdposition" or "manashieldon". */
bool order_from_name(const game_world *world, const char *name, unit_order *order);

#endif
