#include "render/terrain/relief.h"

#include "base/memory.h"
#include "render/terrain/tile.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/*
 * A cliff's face takes up most of its tile, so that one that runs north and south shows as a wall. One that faces north
 * cannot be seen anyway, so it is steep and far out, where its top hides most of what stands behind it.
 */
#define FACE_WIDTH 0.74f
#define NORTH_FACE_WIDTH 0.26f
#define NORTH_FACE_MIDDLE 0.24f
#define WANDER 0.24f

static float northward_fall(const game_map *map, int32_t column, int32_t row)
{
    return saturate((float)(map_vertex_at(map, column, row - 1)->level - map_vertex_at(map, column, row + 1)->level));
}

static float level_of(const game_map *map, int32_t column, int32_t row)
{
    return map_vertex_at(map, column, row)->level;
}

static float ramp_of(const game_map *map, int32_t column, int32_t row)
{
    return map_vertex_at(map, column, row)->ramp;
}

static relief_point *corner_of(const relief *relief, pixel tile)
{
    assert(rect_contains(relief->tiles, tile));
    int32_t rows_above = relief->tiles.y + relief->tiles.height - 1 - tile.y;
    return relief->points + rows_above * relief->tile_size.y * relief->stride +
           (tile.x - relief->tiles.x) * relief->tile_size.x;
}

const relief_point *relief_of_tile(const relief *relief, pixel tile)
{
    return corner_of(relief, tile);
}

/* An even slope is gathered into a steep face, but less and less towards a ramp, so that the two meet. */
static relief_point shaped(float level, float ramp, float crag, float north)
{
    float whole = (float)(int32_t)level, part = level - whole;
    float middle = blend(0.5f, NORTH_FACE_MIDDLE, north), width = blend(FACE_WIDTH, NORTH_FACE_WIDTH, north);
    float rise = (part + WANDER * crag * lesser(8 * part * (1 - part), 1) - middle) / width + 0.5f;
    /* A cliff that faces north is hidden behind its own top, so a rim of bare rock has to tell of it. */
    float rim = 0.02f + north * north * greater(1.15f + 1.1f * crag, 0.8f);
    float cliff = 1 - smooth_step(0.6f, 0.98f, ramp);
    float face =
        smooth_step(-0.1f, 0.04f, rise) * (1 - smooth_step(1 + rim, 1.1f + rim, rise)) * saturate(30 * (1 - part));
    return (relief_point){blend(level, whole + saturate(rise), cliff), face * smooth_step(0.15f, 0.5f, cliff)};
}

static void shape_tile(const relief *relief, texture_set *textures, const game_map *map, pixel tile)
{
    corner_values levels = corners_of(map, tile, level_of), ramps = corners_of(map, tile, ramp_of);
    corner_values falls = corners_of(map, tile, northward_fall);
    pixel size = relief->tile_size;
    const texel *crags = corners_equal(levels) ? NULL : tile_on_sheet(textures, GROUND_ROCK, tile);
    float lowest = corners_least(levels) + 0.5f, highest = corners_most(levels) - 0.5f;
    for (int32_t y = 0; y < size.y; y++) {
        relief_point *row = corner_of(relief, tile) + y * relief->stride;
        row_values level = corners_along(levels, size, y), ramp = corners_along(ramps, size, y);
        row_values fall = corners_along(falls, size, y);
        for (int32_t x = 0; !crags && x < size.x; x++)
            row[x] = (relief_point){levels.north_west, 0};
        for (int32_t x = 0; crags && x < size.x; x++) {
            float crag = texel_height(crags[y * sheet_width(textures) + x]), at = row_at(level, x);
            row[x] = shaped(at, row_at(ramp, x), crag, row_at(fall, x));
            /* Nothing grows on the ledges of a cliff of several levels. */
            if (at > lowest && at < highest && row_at(ramp, x) < 0.9f)
                row[x].rock = 1;
        }
    }
}

void relief_create(relief *made, pixel tile_size, pixel_rect tiles)
{
    size_t count = (size_t)tiles.width * (size_t)tiles.height;
    *made = (relief){tiles, tile_size, tiles.width * tile_size.x,
                     memory_allocate(count, (size_t)(tile_size.x * tile_size.y) * sizeof(relief_point)),
                     memory_allocate(count, sizeof(bool))};
}

void relief_shape(relief *relief, texture_set *textures, const game_map *map, pixel_rect tiles)
{
    for (int32_t row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int32_t column = tiles.x; column < tiles.x + tiles.width; column++) {
            bool *shaped = &relief->shaped[(row - relief->tiles.y) * relief->tiles.width + column - relief->tiles.x];
            if (!*shaped)
                shape_tile(relief, textures, map, (pixel){column, row});
            *shaped = true;
        }
    }
}

void relief_free(relief *relief)
{
    free(relief->points);
    free(relief->shaped);
    relief->points = NULL;
    relief->shaped = NULL;
}

/* Looks towards the sun for a cast shadow, and to the other sides for the gloom at a cliff's foot. */
static float shadow_at(const relief *relief, const relief_point *at)
{
    static const struct {
        /* In 16ths of a tile. */
        int8_t east, south;
        /* The ground there shades this point once it is this much higher. */
        float rise, weight;
    } probes[] = {{-8, -3, 0.1f, 0.3f}, {-15, -6, 0.2f, 0.4f}, {0, -6, 0.05f, 0.2f},
                  {9, 0, 0.05f, 0.3f},  {0, 17, 0.05f, 0.22f}, {0, 24, 0.05f, 0.18f}};
    float shadow = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        const relief_point *other = at + (probes[i].south * relief->tile_size.y >> 4) * relief->stride +
                                    (probes[i].east * relief->tile_size.x >> 4);
        shadow += probes[i].weight * saturate(other->height - at->height - probes[i].rise);
    }
    return lesser(shadow, 0.55f);
}

relief_light relief_light_at(const relief *relief, const relief_point *at)
{
    /* In levels for each tile: a ramp has a slope of 1. */
    int32_t span = (relief->tile_size.x + 31) / 32;
    float east = (at[span].height - at[-span].height) * (float)relief->tile_size.x / (float)(2 * span);
    float south = (at[span * relief->stride].height - at[-span * relief->stride].height) * (float)relief->tile_size.y /
                  (float)(2 * span);
    float slope = sqrtf(east * east + south * south), sun = (0.8f * east + 0.3f * south) / (slope + 1);
    float shadow = shadow_at(relief, at);
    if (slope == 0 && at->rock == 0)
        return (relief_light){.ground = 1 - shadow};
    float up = at->height - (float)(int32_t)(at->height - 0.002f);
    /* A ramp brightens as it climbs, in worn steps. */
    float step = 5 * up - (float)(int32_t)(5 * up),
          climb = (0.22f * up - 0.21f + 0.09f * smooth_step(0.35f, 0.75f, step)) * smooth_step(0, 0.14f, up);
    return (relief_light){.ground = (1 + 0.2f * sun + climb * saturate(2 * slope)) *
                                    (1 - shadow * saturate(1 - 1.5f * slope)),
                          .cliff = (1.14f + 0.4f * sun) * (0.5f + 0.55f * up) * (1 - 0.3f * shadow),
                          .rock = greater(at->rock, smooth_step(1.7f, 2.4f, slope))};
}
