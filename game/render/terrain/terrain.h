/*
 * Draws a map's terrain from chunks that are baked as they come into view, and kept within a budget. While the zoom
 * moves, hurried frames stretch the chunks that there are, and bake at the new scale once it rests.
 */
#ifndef RENDER_TERRAIN_TERRAIN_H
#define RENDER_TERRAIN_TERRAIN_H

#include "draw/draw_item.h"
#include "os/worker.h"
#include "render/raster/bitmap_cache.h"
#include "render/terrain/heights.h"
#include "render/terrain/textures.h"

typedef struct {
    /* Their tile is the scale. */
    texture_set textures;
    bitmap_cache chunks;
} terrain_scale;

/* Starts zeroed. */
typedef struct {
    /* The scale that is baked, the one before it until that is needed no more, and a tiny one that is quick to bake. */
    terrain_scale current, earlier, draft;
    /* The map that was drawn last, and the sheets that it needs. */
    uint64_t map_key;
    bool needs[SHEET_KINDS];
    /* The sheets of the scale that the zoom has come to rest at. There is a worker for as long as it paints them. */
    texture_set coming;
    background_worker *worker;
    int32_t shown_tile_width, still_frames;
    /* Of what was drawn last. */
    height_plane heights;

    /* On the clock of SDL's performance counter. */
    uint64_t frame_start;
    bool hurried, has_baked, has_stand_ins;
} terrain_cache;

void terrain_free(terrain_cache *cache);
/* After a jump of the camera, hurried frames show a blurred draft at once, and sharpen it from the middle. */
void terrain_begin_frame(terrain_cache *cache, bool hurried);
/* Covers the whole of the canvas's clip. The first frame of a map is part of loading it, and is never hurried. */
void terrain_draw(terrain_cache *cache, const canvas *canvas, const terrain_view *view);

#endif
