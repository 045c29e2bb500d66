/* Starts a body's journey afresh, and ends it. */
#ifndef SIM_MOVE_JOURNEY_H
#define SIM_MOVE_JOURNEY_H

#include "sim/move/bodies.h"

/* Forgets the route and everything that went wrong on it. */
void journey_restart(body_set *set, uint32_t slot);
/* After a walker has left its route: asks for a repair unless the next corner is in view. */
void journey_check_view(body_set *set, uint32_t slot);
/* Leaves the body standing with that status. */
void journey_end(body_set *set, uint32_t slot, body_status status);

#endif
