/* Draws a map's terrain from chunks that are baked as they come into view, and kept within a budget. */
#ifndef RENDER_TERRAIN_TERRAIN_H
#define RENDER_TERRAIN_TERRAIN_H

#include "draw/draw_item.h"
#include "render/raster/bitmap_cache.h"
#include "render/terrain/textures.h"

/* Starts zeroed. */
typedef struct {
    texture_set textures, draft_textures;
    bitmap_cache chunks;
    /* On SDL's performance counter: after it, this frame makes do with drafts. */
    uint64_t deadline;
    bool has_baked, has_drafts;
} terrain_cache;

void terrain_free(terrain_cache *cache);
/* After a jump of the camera, hurried frames show a blurred draft at once, and sharpen it from the middle. */
void terrain_begin_frame(terrain_cache *cache, bool hurried);
/* Covers the whole of the canvas's clip. */
void terrain_draw(terrain_cache *cache, const canvas *canvas, const terrain_view *view);

#endif
