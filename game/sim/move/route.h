/* Plans the routes of the bodies that wait for one, as far as a tick's budget goes. */
#ifndef SIM_MOVE_ROUTE_H
#define SIM_MOVE_ROUTE_H

#include "sim/move/state.h"

void routes_serve(body_set *set, const slot_list *queue);
/* Asks for a new route if the next legs of this one are blocked. */
void route_review(body_set *set, uint32_t slot);

#endif
