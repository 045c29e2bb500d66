/* Keeps a group abreast round corners: each member gives a corner as wide a berth as it has companions on that side. */
#ifndef SIM_MOVE_LANE_H
#define SIM_MOVE_LANE_H

#include "sim/move/state.h"

/* Notes how far the walker's companions spread to its left and right. It has just been given corners. */
void lane_choose(body_set *set, uint32_t slot);
/* Moves the next corner out into the walker's lane, as far as there is room. */
void lane_widen_corner(body_set *set, uint32_t slot);

#endif
