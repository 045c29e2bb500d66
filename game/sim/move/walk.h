/* One tick of one body's journey: following its route, noticing that it is stuck, and arriving. */
#ifndef SIM_MOVE_WALK_H
#define SIM_MOVE_WALK_H

#include "sim/move/state.h"

void walk_tick(body_set *set, uint32_t slot);

#endif
