/* Bakes one rectangle of the terrain's picture, cliffs and all. */
#ifndef PLATFORM_TERRAIN_CHUNK_H
#define PLATFORM_TERRAIN_CHUNK_H

#include "client/scene/draw_item.h"
#include "platform/raster/bitmap.h"
#include "platform/terrain/textures.h"

enum {
    CHUNK_TILES = 4
};

/* Chunks are counted rightwards and downwards from the view's origin. The textures have the view's scale. */
bitmap *chunk_bake(texture_set *textures, const terrain_view *view, pixel chunk);

#endif
