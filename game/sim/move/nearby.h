/* Finds the bodies near a place. Results and their order depend only on the saved state. */
#ifndef SIM_MOVE_NEARBY_H
#define SIM_MOVE_NEARBY_H

#include "sim/move/bodies.h"

/* Bit i stands for player i. */
enum {
    EVERY_OWNER = (1 << PLAYER_COUNT) - 1
};

/* The bodies of those owners whose edge is within `range` of the centre. */
typedef struct {
    point centre;
    fixed range;
    uint16_t owners;
} nearby_query;

/* A few loads, whatever the crowd. False means none; true means that there may be one. */
bool nearby_may_exist(const body_set *bodies, nearby_query query);

/* Returns the slots, in an array of the set's that lasts until the next call of this function. */
const uint32_t *nearby_find(body_set *bodies, nearby_query query, size_t *count);

/* What to add to a body's distance when choosing, at least 0, or NEARBY_REFUSED. It must change no body. */
typedef fixed nearby_penalty(const void *context, uint32_t slot);
enum {
    NEARBY_REFUSED = -1
};

/* The body of least distance plus penalty, or NO_BODY. It searches outwards and stops early, so it suits battles. */
uint32_t nearby_best(const body_set *bodies, nearby_query query, nearby_penalty *penalty, const void *context);

/* The walkers that touch a building site, in the same array as nearby_find's. */
const uint32_t *nearby_in_footprint(body_set *bodies, footprint area, size_t *count);

#endif
