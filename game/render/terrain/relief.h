/* The height of the ground at every pixel of a block of tiles, and the light that falls on it. */
#ifndef RENDER_TERRAIN_RELIEF_H
#define RENDER_TERRAIN_RELIEF_H

#include "render/terrain/textures.h"

typedef struct {
    /* In levels. */
    float height;
    /* How much is bare rock, from 0 to 1. */
    float rock;
} relief_point;

/* Seen from straight above, with rows from the north. */
typedef struct {
    pixel_rect tiles;
    pixel tile_size;
    int32_t stride;
    relief_point *points;
    /* For each tile. */
    bool *shaped;
} relief;

typedef struct {
    /* Factors on the colours of the ground and of the rock. */
    float ground, cliff;
    float rock;
} relief_light;

void relief_create(relief *made, pixel tile_size, pixel_rect tiles);
/* Works out those of the tiles that are not known yet. */
void relief_shape(relief *relief, texture_set *textures, const game_map *map, pixel_rect tiles);
void relief_free(relief *relief);
/* The top left point of one of its tiles. */
const relief_point *relief_of_tile(const relief *relief, pixel tile);
/* The tiles around the point's are shaped, two deep to the south. */
relief_light relief_light_at(const relief *relief, const relief_point *at);

#endif
