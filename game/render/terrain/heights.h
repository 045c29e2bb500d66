/* The height of the ground that shows at each pixel of the window, by which a cliff hides what stands behind it. */
#ifndef RENDER_TERRAIN_HEIGHTS_H
#define RENDER_TERRAIN_HEIGHTS_H

#include "draw/draw_item.h"

/* Starts zeroed. */
typedef struct {
    pixel_rect area;
    int32_t level_height;
    /* In HEIGHT_STEPS to a level. */
    uint8_t *heights;
    size_t capacity;
} height_plane;

void heights_free(height_plane *plane);
/* Makes room for the area, which the caller fills. */
void heights_cover(height_plane *plane, pixel_rect area, int32_t level_height);
/*
 * The first stretch of `row`, a rectangle one pixel high within the area, in which no ground is in front of a thing
 * whose foot is on the window's row `foot_y` at that height. It is empty when there is none.
 */
pixel_rect heights_open_stretch(const height_plane *plane, pixel_rect row, int32_t foot_y, int32_t foot_height);

static inline uint8_t *heights_at(const height_plane *plane, int32_t x, int32_t y)
{
    return plane->heights + (ptrdiff_t)(y - plane->area.y) * plane->area.width + (x - plane->area.x);
}

#endif
