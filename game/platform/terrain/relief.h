/* The height of the ground at every pixel of a block of tiles, and the light that falls on it. */
#ifndef PLATFORM_TERRAIN_RELIEF_H
#define PLATFORM_TERRAIN_RELIEF_H

#include "platform/terrain/textures.h"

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
} relief;

typedef struct {
    /* Factors on the colours of the ground and of the rock. */
    float ground, cliff;
    float rock;
} relief_light;

void relief_create(relief *made, texture_set *textures, const game_map *map, pixel_rect tiles);
void relief_free(relief *relief);
/* The top left point of one of its tiles. */
const relief_point *relief_of_tile(const relief *relief, pixel tile);
/* The point is at least a tile from the block's edge, and two from its southern one. */
relief_light relief_light_at(const relief *relief, const relief_point *at);

#endif
