#include "render/terrain/heights.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void heights_free(height_plane *plane)
{
    free(plane->heights);
    *plane = (height_plane){0};
}

void heights_cover(height_plane *plane, pixel_rect area, int32_t level_height)
{
    assert(level_height > 0);
    plane->heights = memory_grow(plane->heights, &plane->capacity, (size_t)area.width * (size_t)area.height + 1, 1);
    plane->area = area;
    plane->level_height = level_height;
}

pixel_rect heights_open_stretch(const height_plane *plane, pixel_rect row, int32_t foot_y, int32_t foot_height)
{
    assert(row.height == 1 && rect_intersection(row, plane->area).width == row.width);
    /* Ground is further south than the foot if it shows on this row although it is lifted by more than the gap. */
    int32_t lift = (foot_y - row.y) * HEIGHT_STEPS / plane->level_height;
    int32_t hiding = foot_height + max_i32(lift, HEIGHT_STEPS / 4), start = 0;
    const uint8_t *heights = heights_at(plane, row.x, row.y);
    while (start < row.width && heights[start] > hiding)
        start++;
    int32_t end = start;
    while (end < row.width && heights[end] <= hiding)
        end++;
    return (pixel_rect){row.x + start, row.y, end - start, 1};
}
