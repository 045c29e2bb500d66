/* A place for a building, and what the player knows to be in its way. */
#ifndef CLIENT_SCENE_SHOWN_SITE_H
#define CLIENT_SCENE_SHOWN_SITE_H

#include "client/scene/shown/world.h"

enum {
    MOST_SITE_CELLS = 32,
    FIXED_CELL = FIXED(CELL_SIZE)
};

typedef struct {
    const unit_type *type;
    point centre, corner;
    int32_t side;
    bool blocked[MOST_SITE_CELLS][MOST_SITE_CELLS];
    bool free;
} site;

/* Snaps the place to the path cells. The sites that `starts_afresh` was to build do not count. */
void site_survey(site *found, const shown_world *world, const unit_type *type, point at, uint32_t starts_afresh);

#endif
