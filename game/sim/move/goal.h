/* Gives bodies their goals, and measures how far they are from things. */
#ifndef SIM_MOVE_GOAL_H
#define SIM_MOVE_GOAL_H

#include "sim/move/bodies.h"

/*
 * A range runs from the body's edge to the target's. Giving a moving body the goal that it has already changes
 * nothing, so an order may repeat it every tick. A body that is within range already has arrived at once.
 */
void body_go_to_point(body_set *bodies, uint32_t slot, point to, fixed range);
/* Follows the target as it moves, until within range. Looks for a free side of a target that others surround. */
void body_go_to_body(body_set *bodies, uint32_t slot, uint32_t target, fixed range);
/* For a tree or a building site. */
void body_go_to_footprint(body_set *bodies, uint32_t slot, footprint area, fixed range);
/* Also serves for holding position. */
void body_stop(body_set *bodies, uint32_t slot);

/* From edge to edge, never negative: the measure of every range above. */
fixed body_gap(const body_set *bodies, uint32_t slot, uint32_t other);
fixed body_gap_to_point(const body_set *bodies, uint32_t slot, point to);
fixed body_gap_to_footprint(const body_set *bodies, uint32_t slot, footprint area);

#endif
