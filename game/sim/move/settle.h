/* Finds free ground for a body that appears, or that was left on top of another. */
#ifndef SIM_MOVE_SETTLE_H
#define SIM_MOVE_SETTLE_H

#include "sim/move/bodies.h"

/* A standing body, other than this one, that it would overlap there; or NO_BODY. */
uint32_t standing_body_at(const body_set *set, uint32_t slot, point at);
/* Sends a body that overlaps a standing one to the nearest free place, within its goal's range if it has arrived. */
void settle_if_crowded(body_set *set, uint32_t slot);
/* The nearest, for a body that is not in its bucket. Where everything is taken, it shares the place. */
point free_place(body_set *set, uint32_t slot, point at);

#endif
