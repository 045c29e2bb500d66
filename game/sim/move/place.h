/* Finds free ground for a body that appears, or that was left on top of another. */
#ifndef SIM_MOVE_PLACE_H
#define SIM_MOVE_PLACE_H

#include "sim/move/state.h"

/* Sends a body that overlaps a standing one to the nearest free place, within its goal's range if it has arrived. */
void settle_if_crowded(body_set *set, uint32_t slot);

/* A standing body, other than this one, that it would overlap there; or NO_BODY. */
uint32_t standing_body_at(const body_set *set, uint32_t slot, point at);

#endif
