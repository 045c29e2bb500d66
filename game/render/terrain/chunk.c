/*
 * A chunk is a rectangle of the finished picture, not of the map: high ground further south is lifted into it. Each
 * column of pixels is filled from the bottom up while the ground is walked northwards, which hides what lies behind a
 * cliff and stretches what rises towards the camera.
 */
#include "render/terrain/chunk.h"

#include "base/memory.h"
#include "content/palette.h"
#include "draw/scatter.h"
#include "render/terrain/relief.h"
#include "render/terrain/tile.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    SUNLIT = 0xfff0c8
};

typedef struct {
    texture_set *textures;
    const terrain_view *view;
    bitmap *picture;
    /* The chunk's first column of tiles, and its top, in pixels down from the map's southern edge. */
    int32_t column, top;
    relief relief;
    /* For each column of pixels, the highest row that is filled. */
    int32_t *filled;
    texel *tile;
} chunk_job;

typedef struct {
    int32_t lowest, highest;
} level_range;

static level_range levels_in(const game_map *map, pixel_rect tiles)
{
    level_range range = {MAP_HIGHEST_LEVEL, 0};
    for (int32_t row = tiles.y; row <= tiles.y + tiles.height; row++) {
        for (int32_t column = tiles.x; column <= tiles.x + tiles.width; column++) {
            int32_t level = map_vertex_at(map, column, row)->level;
            range = (level_range){min_i32(range.lowest, level), max_i32(range.highest, level)};
        }
    }
    return range;
}

/* The tiles that can show in the chunk. Each guess at their levels narrows the next. */
static pixel_rect tiles_in_view(const chunk_job *bake)
{
    const terrain_view *view = bake->view;
    level_range range = {0, MAP_HIGHEST_LEVEL};
    pixel_rect tiles;
    for (int32_t pass = 0; pass < 3; pass++) {
        int32_t south =
            floor_divide(-bake->top - bake->picture->height - range.highest * view->level_height, view->tile_height);
        int32_t north = floor_divide(-bake->top - 1 - range.lowest * view->level_height, view->tile_height);
        tiles = (pixel_rect){bake->column, south, CHUNK_TILES, north - south + 1};
        range = levels_in(view->map, tiles);
    }
    return tiles;
}

static texel lit(texel colour, float light)
{
    return light < 1 ? argb_mix(PALETTE_SHADOW, colour, to_amount(light))
                     : argb_mix(colour, SUNLIT, to_amount(light - 1));
}

static texel at_height(texel colour, float level)
{
    return (colour & 0xffffffu) | (uint32_t)part_of(HEIGHT_STEPS, level) << 24;
}

/* `top` is the row of the chunk at which the tile's northern edge would be at level 0. */
static void place_level_tile(chunk_job *bake, pixel tile, int32_t top, int32_t level)
{
    texel height = at_height(0, (float)level);
    top -= level * bake->view->level_height;
    pixel size = bake->textures->tile;
    int32_t left = (tile.x - bake->column) * size.x, *filled = bake->filled + left;
    int32_t first = max_i32(-top, 0), end = min_i32(bake->picture->height - top, size.y);
    tile_paint(bake->textures, bake->view->map, tile, first, end, bake->tile);
    for (int32_t y = first; y < end; y++) {
        texel *row = bake->picture->texels + (top + y) * bake->picture->width + left;
        for (int32_t x = 0; x < size.x; x++)
            row[x] = top + y < filled[x] ? (bake->tile[y * size.x + x] & 0xffffffu) | height : row[x];
    }
    for (int32_t x = 0; x < size.x; x++)
        filled[x] = clamp_i32(top, 0, filled[x]);
}

/* Rock takes its pattern from the place in the picture, so that a tall face is not a stretched one. */
static void raise_column(chunk_job *bake, int32_t x, int32_t top, texel ground, const relief_point *at)
{
    texture_set *textures = bake->textures;
    relief_light light = relief_light_at(&bake->relief, at);
    ground = lit(ground, light.ground);
    for (int32_t y = top; y < bake->filled[x]; y++) {
        texel colour = ground;
        if (light.rock > 0) {
            int32_t row = bake->top + y - floor_divide(bake->top + y, sheet_height(textures)) * sheet_height(textures);
            int32_t column = (bake->column & (SHEET_TILES - 1)) * textures->tile.x + x;
            texel rock = textures_sheet(textures, SHEET_CLIFF)[row * sheet_width(textures) + column];
            colour = argb_mix(ground, lit(rock, light.cliff), to_amount(light.rock));
            /* A line of ink where rock meets ground, as the sprites have. */
            colour = argb_mix(colour, PALETTE_INK, to_amount(0.45f * swell(light.rock)));
        }
        bake->picture->texels[y * bake->picture->width + x] =
            at_height(colour, greater(at->height - (float)(y - top) / (float)bake->view->level_height, 0));
    }
    bake->filled[x] = top;
}

static void place_rugged_tile(chunk_job *bake, pixel tile, int32_t top)
{
    pixel size = bake->textures->tile;
    int32_t left = (tile.x - bake->column) * size.x;
    const relief_point *points = relief_of_tile(&bake->relief, tile);
    /* Rows that fall below the chunk even at the tile's highest, or above it even at its lowest, need no paint. */
    level_range own = levels_in(bake->view->map, (pixel_rect){tile.x, tile.y, 1, 1});
    int32_t first = clamp_i32(own.lowest * bake->view->level_height - top, 0, size.y - 1);
    int32_t end = min_i32(bake->picture->height - top + own.highest * bake->view->level_height, size.y);
    tile_paint(bake->textures, bake->view->map, tile, first, end, bake->tile);
    for (int32_t y = end - 1; y >= first; y--) {
        for (int32_t x = 0; x < size.x; x++) {
            const relief_point *at = points + y * bake->relief.stride + x;
            int32_t row = max_i32(top + y - part_of(bake->view->level_height, at->height), 0);
            if (row < bake->filled[left + x])
                raise_column(bake, left + x, row, bake->tile[y * size.x + x], at);
        }
    }
}

/* All whose height bears on the light within. */
static pixel_rect with_neighbours(pixel_rect tiles)
{
    return (pixel_rect){tiles.x - 1, tiles.y - 2, tiles.width + 2, tiles.height + 3};
}

static void place_tile(chunk_job *bake, pixel tile, pixel_rect all)
{
    const terrain_view *view = bake->view;
    pixel_rect alone = {tile.x, tile.y, 1, 1};
    level_range own = levels_in(view->map, alone), near = levels_in(view->map, with_neighbours(alone));
    int32_t top = -(tile.y + 1) * view->tile_height - bake->top;
    if (top - own.highest * view->level_height >= bake->picture->height ||
        top - near.lowest * view->level_height + view->tile_height <= 0)
        return;
    if (own.lowest == near.highest) {
        place_level_tile(bake, tile, top, own.lowest);
        return;
    }
    if (!bake->relief.points)
        relief_create(&bake->relief, bake->textures->tile, with_neighbours(all));
    relief_shape(&bake->relief, bake->textures, view->map, with_neighbours(alone));
    place_rugged_tile(bake, tile, top);
}

bitmap *chunk_bake(texture_set *textures, const terrain_view *view, pixel chunk)
{
    assert(textures->tile.x == view->tile_width && textures->tile.y == view->tile_height);
    pixel size = {CHUNK_TILES * view->tile_width, CHUNK_TILES * view->tile_height};
    chunk_job bake = {.textures = textures,
                      .view = view,
                      .picture = bitmap_create(size.x, size.y),
                      .column = chunk.x * CHUNK_TILES,
                      .top = chunk.y * size.y,
                      .filled = memory_allocate((size_t)size.x, sizeof(int32_t)),
                      .tile = memory_allocate((size_t)view->tile_width * (size_t)view->tile_height, sizeof(texel))};
    for (int32_t x = 0; x < size.x; x++)
        bake.filled[x] = size.y;
    pixel_rect tiles = tiles_in_view(&bake);
    for (int32_t row = tiles.y; row < tiles.y + tiles.height; row++)
        for (int32_t column = tiles.x; column < tiles.x + tiles.width; column++)
            place_tile(&bake, (pixel){column, row}, tiles);
    bake.picture->one_top_byte = !bake.relief.points;
    relief_free(&bake.relief);
    free(bake.filled);
    free(bake.tile);
    bitmap_finish_opaque(bake.picture);
    return bake.picture;
}
