/* What the seat knows of the host's world, be it asked through the callbacks or pushed. */
#ifndef MUSTER_SEAT_SIGHTINGS_H
#define MUSTER_SEAT_SIGHTINGS_H

#include "base/id_list.h"

typedef struct {
    const muster_seat_config *config;
    id_list pushed;
    muster_sighting *sightings; /* one for each that was pushed */
    id_index index;
    bool has_been_pushed; /* until then, a unit that is missing is unknown and not fogged */
    bool changed;         /* by a push, since the seat last looked */
    muster_point ground;
    id_list on_screen;
    id_list dead_heroes; /* as the authority has told, for a host that gives no sightings */
} world_sight;

static inline bool has_sightings(const world_sight *sight)
{
    return sight->sightings ? sight->has_been_pushed : sight->config->find_unit != NULL;
}

/* Only by asking again can the seat learn what has changed. */
static inline bool must_ask_again(const world_sight *sight)
{
    return !sight->sightings && sight->config->find_unit;
}

void mst_sight_create(world_sight *sight, memory_claims *claims, const muster_seat_config *config);
muster_result mst_push_sightings(world_sight *sight, muster_select_mode mode, muster_ids units,
                                 const muster_sighting *sightings);
/* The unit's sighting, which may be written to `room`, or NULL if nothing is known of it. */
const muster_sighting *mst_sight(const world_sight *sight, muster_id unit, muster_sighting *room);
/* Asks the processor for the sightings of these units, all at once so that the waits overlap. */
void mst_prefetch_sightings(const world_sight *sight, muster_ids units);
/* What can be clicked there. For one pixel, the front one comes first. They last until the next call. */
muster_ids mst_units_in(world_sight *sight, muster_rect area);
muster_point mst_ground_at(const world_sight *sight, int32_t x, int32_t y);

#endif
