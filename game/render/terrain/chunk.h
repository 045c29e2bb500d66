/* Bakes one rectangle of the terrain's picture, cliffs and all. */
#ifndef RENDER_TERRAIN_CHUNK_H
#define RENDER_TERRAIN_CHUNK_H

#include "draw/draw_item.h"
#include "render/raster/bitmap.h"
#include "render/terrain/textures.h"

enum {
    CHUNK_TILES = 4
};

/*
 * Chunks are counted rightwards and downwards from the view's origin. The textures have the view's scale. A texel's
 * top byte is not alpha, but the height of the ground that it shows, in HEIGHT_STEPS to a level.
 */
bitmap *chunk_bake(texture_set *textures, const terrain_view *view, pixel chunk);

#endif
