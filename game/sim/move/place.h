/* Puts bodies on the map, and takes them off it. */
#ifndef SIM_MOVE_PLACE_H
#define SIM_MOVE_PLACE_H

#include "sim/move/bodies.h"

/*
 * Puts a body exactly there if the place is free, and else at the nearest free one. A structure is not moved aside,
 * but its footprint is the nearest that fits the cells, and walkers under it step out. Placing a placed body moves
 * it and stops it. Returns where it is.
 */
point body_place(body_set *bodies, uint32_t slot, body_shape shape, point at, angle facing);
/* The same, against the edge of a placed body on the side that faces `towards`: out of a barracks or a mine. */
point body_place_beside(body_set *bodies, uint32_t slot, body_shape shape, uint32_t host, point towards);
/* The same, but on top of other bodies if need be, and passing (see body_set_passing): a miner leaving a mine. */
point body_place_passing(body_set *bodies, uint32_t slot, body_shape shape, uint32_t host, point towards);
/* For the dead, the hidden and cargo. Like every call on a body, it does nothing to a slot that is not placed. */
void body_remove(body_set *bodies, uint32_t slot);

#endif
