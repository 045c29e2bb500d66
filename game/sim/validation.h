/* Checks the caches of a world the slow way. */
#ifndef SIM_VALIDATION_H
#define SIM_VALIDATION_H

#include "sim/state/order.h"

/* Asserts that every cache agrees with what it was derived from. It is slow: for tests and fuzzers. */
void world_validate(const game_world *world);

#endif
