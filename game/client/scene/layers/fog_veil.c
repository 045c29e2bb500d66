#include "client/scene/layers/fog_veil.h"

#include "base/memory.h"
#include "content/palette.h"
#include "draw/draw_item.h"

#include <stdlib.h>

enum {
    /* The lie of the land shows faintly even where nobody has been. */
    UNEXPLORED_OPACITY = 200,
    EXPLORED_OPACITY = 112,
    BORDER_OPACITY = 150,
    FADE_MS = 400,
    /* Places are counted in these parts of a tile. */
    PARTS = 256,
    STEP_PARTS = PARTS / 2
};

void veil_create(fog_veil *veil, const game_map *map)
{
    *veil = (fog_veil){.opacities = memory_allocate((size_t)map->width + 1, (size_t)map->height + 1)};
}

void veil_free(fog_veil *veil)
{
    free(veil->opacities);
    *veil = (fog_veil){0};
}

uint8_t veil_opacity(const world_view *view, int32_t column, int32_t row)
{
    static const uint8_t opacities[] = {
        [SIGHT_UNEXPLORED] = UNEXPLORED_OPACITY, [SIGHT_EXPLORED] = EXPLORED_OPACITY, [SIGHT_VISIBLE] = 0};
    const game_map *map = &view->map;
    uint8_t opacity = opacities[view->sight[row * (map->width + 1) + column]];
    int32_t cell = min_i32(row, map->height - 1) * map_cell_width(map) + min_i32(column, map->width - 1);
    bool border = map->cells[cell * CELLS_PER_TILE] & CELL_NO_FLY;
    return border && opacity < BORDER_OPACITY ? BORDER_OPACITY : opacity;
}

static pixel to_parts(const game_map *map, point at)
{
    point offset = point_subtract(at, map->origin);
    return (pixel){floor_divide(offset.x, FIXED(TILE_SIZE) / PARTS), floor_divide(offset.y, FIXED(TILE_SIZE) / PARTS)};
}

/* Tiles that have just come on screen take their opacity at once, so a jump of the camera shows no fade. */
static void ease(fog_veil *veil, const world_view *view, pixel low, pixel high, uint32_t now_ms)
{
    const game_map *map = &view->map;
    pixel_rect tiles = rect_between((pixel){low.x / PARTS, low.y / PARTS}, (pixel){high.x / PARTS, high.y / PARTS});
    tiles = rect_intersection(rect_inset(tiles, -3), (pixel_rect){0, 0, map->width + 1, map->height + 1});
    uint32_t passed_ms = now_ms - veil->eased_ms;
    int32_t step = passed_ms < FADE_MS ? (int32_t)(passed_ms * UINT8_MAX + FADE_MS - 1) / FADE_MS : UINT8_MAX;
    for (int32_t row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int32_t column = tiles.x; column < tiles.x + tiles.width; column++) {
            uint8_t *opacity = &veil->opacities[row * (map->width + 1) + column],
                    goal = veil_opacity(view, column, row);
            bool fades = rect_contains(veil->eased, (pixel){column, row});
            *opacity = fades ? (uint8_t)clamp_i32(goal, *opacity - step, *opacity + step) : goal;
        }
    }
    veil->eased = tiles;
    veil->eased_ms = now_ms;
}

/* A quadratic spline over three tiles, which turns their stairs into curves. The weights add up to PARTS. */
typedef struct {
    int32_t first, weights[3];
} spline;

static spline spline_at(int32_t place)
{
    place += PARTS / 2;
    int32_t tile = floor_divide(place, PARTS), into = place - tile * PARTS;
    int32_t before = (PARTS - into) * (PARTS - into) / (2 * PARTS), after = into * into / (2 * PARTS);
    return (spline){tile - 1, {before, PARTS - before - after, after}};
}

static int32_t opacity_at(const fog_veil *veil, const game_map *map, spline across, int32_t y)
{
    spline along = spline_at(y);
    int32_t sum = 0;
    for (int32_t j = 0; j < 3; j++) {
        for (int32_t i = 0; i < 3; i++) {
            pixel tile = {across.first + i, along.first + j};
            int32_t opacity =
                rect_contains(veil->eased, tile) ? veil->opacities[tile.y * (map->width + 1) + tile.x] : UINT8_MAX;
            sum += opacity * across.weights[i] * along.weights[j];
        }
    }
    return sum / (PARTS * PARTS);
}

/* The window's row for a place, on ground whose cliffs are smoothed into slopes. */
static int32_t draped_row(const camera *camera, int32_t x, int32_t y)
{
    int32_t column = floor_divide(x, PARTS), row = floor_divide(y, PARTS);
    int32_t east = x - column * PARTS, north = y - row * PARTS, level = 0;
    for (int32_t corner = 0; corner < 4; corner++)
        level += map_vertex_at(camera->map, column + corner % 2, row + corner / 2)->level *
                 (corner % 2 ? east : PARTS - east) * (corner / 2 ? north : PARTS - north);
    return camera->origin.y - floor_divide(y * camera->tile_height + level / PARTS * camera->level_height, PARTS);
}

/* Walks north over the ground, and up the column of corners as the ground reaches each. */
static void fill_column(const fog_veil *veil, const camera *camera, pixel_rect grid, int32_t x, int32_t y,
                        uint32_t *corners)
{
    spline across = spline_at(x);
    int32_t stride = grid.width / FOG_CELL_PIXELS + 1;
    int32_t near_row = draped_row(camera, x, y), far_row = draped_row(camera, x, y + STEP_PARTS);
    for (int32_t corner = grid.height / FOG_CELL_PIXELS; corner >= 0; corner--) {
        int32_t row = grid.y + corner * FOG_CELL_PIXELS;
        while (far_row >= row) {
            y += STEP_PARTS;
            near_row = far_row;
            far_row = draped_row(camera, x, y + STEP_PARTS);
        }
        int32_t beyond = near_row > row ? STEP_PARTS * (near_row - row) / (near_row - far_row) : 0;
        corners[corner * stride] = (uint32_t)opacity_at(veil, camera->map, across, y + beyond);
    }
}

void veil_draw(fog_veil *veil, const world_view *view, const camera *camera, world_box reach, uint32_t now_ms,
               draw_list *list)
{
    pixel low = to_parts(camera->map, reach.low);
    ease(veil, view, low, to_parts(camera->map, reach.high), now_ms);
    /* The grid is fixed to the ground, or the fog's edge would shimmer as the camera scrolls. */
    pixel_rect screen = camera->screen, grid;
    grid.x = camera->origin.x + floor_divide(screen.x - camera->origin.x, FOG_CELL_PIXELS) * FOG_CELL_PIXELS;
    grid.y = camera->origin.y + floor_divide(screen.y - camera->origin.y, FOG_CELL_PIXELS) * FOG_CELL_PIXELS;
    int32_t columns = screen.width / FOG_CELL_PIXELS + 2, rows = screen.height / FOG_CELL_PIXELS + 2;
    grid.width = columns * FOG_CELL_PIXELS;
    grid.height = rows * FOG_CELL_PIXELS;
    draw_item *item = draw_add(list, DRAW_FOG, grid, OPAQUE(PALETTE_FOG));
    uint32_t *corners = draw_add_words(list, (size_t)(columns + 1) * (size_t)(rows + 1), &item->first_word);
    for (int32_t column = 0; column <= columns; column++) {
        int32_t x = floor_divide((grid.x + column * FOG_CELL_PIXELS - camera->origin.x) * PARTS, camera->tile_width);
        fill_column(veil, camera, grid, x, floor_divide(low.y, STEP_PARTS) * STEP_PARTS, corners + column);
    }
}
