/*
 * Tells the seat of the units that the client knows, and answers it about the ground and what lies under the pointer.
 */
#ifndef CLIENT_MATCH_SIGHTINGS_H
#define CLIENT_MATCH_SIGHTINGS_H

#include "client/match/viewport.h"

/* Starts zeroed. */
typedef struct {
    muster_id *ids;
    muster_sighting *sightings;
    size_t id_capacity, sighting_capacity;
    uint32_t epoch;
} sighting_buffer;

/* NULL when memory runs out. The viewport must outlast the seat. */
muster_seat *sightings_create_seat(viewport *view);
/* Call it whenever the world has changed, before the seat gets its next message. */
void sightings_push(sighting_buffer *buffer, const world_view *world, muster_seat *seat);
void sightings_free(sighting_buffer *buffer);

#endif
