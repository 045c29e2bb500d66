/* Answers the seat's questions about units, the ground and what lies under the pointer. */
#ifndef CLIENT_MATCH_SIGHTINGS_H
#define CLIENT_MATCH_SIGHTINGS_H

#include "client/match/viewport.h"

/* NULL when memory runs out. The viewport must outlast the seat. */
muster_seat *sightings_create_seat(viewport *view);

#endif
