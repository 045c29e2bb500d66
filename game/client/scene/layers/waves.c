#include "client/scene/layers/waves.h"

#include "content/palette.h"
#include "draw/scatter.h"

enum {
    WAVE_MS = 3200
};

static bool is_open_water(const game_map *map, int32_t column, int32_t row)
{
    uint8_t level = map_vertex_at(map, column, row)->level;
    for (int32_t corner = 0; corner < 4; corner++) {
        const map_vertex *vertex = map_vertex_at(map, column + corner % 2, row + corner / 2);
        if (vertex->water == WATER_NONE || vertex->level != level)
            return false;
    }
    /* A cliff to the south would stand in front of it. */
    return map_vertex_at(map, column, row - 1)->level <= level &&
           map_vertex_at(map, column + 1, row - 1)->level <= level;
}

static void draw_wave(const scene_pass *pass, int32_t column, int32_t row)
{
    uint32_t tile = (uint32_t)(row * MAP_MOST_TILES + column);
    uint32_t time_ms = pass->world->match_ms + (uint32_t)part_of(WAVE_MS, scatter(tile, 0)), wave = time_ms / WAVE_MS;
    float age = cycle(time_ms, WAVE_MS);
    point offset = {FIXED(column * TILE_SIZE + part_of(TILE_SIZE - 1, scatter(tile, 2 * wave + 1))),
                    FIXED(row * TILE_SIZE + part_of(TILE_SIZE - 1, scatter(tile, 2 * wave + 2)))};
    pixel at = camera_to_pixel(pass->camera, point_add(pass->view->map.origin, offset));
    at.x += part_of(pass_pixels(pass, 12), age - 0.5f);
    int32_t half = part_of(pass_pixels(pass, 15), 0.4f + 0.6f * swell(age)), thickness = pass_pixels(pass, 2);
    argb colour = argb_share(OPAQUE(PALETTE_FOAM), 0.6f * swell(age) * swell(age));
    draw_add(pass->list, DRAW_PUFF, rect_about(at, half, thickness), colour);
    draw_add(pass->list, DRAW_PUFF, rect_about((pixel){at.x + half / 2, at.y + 2 * thickness}, half / 2, thickness),
             colour);
}

void draw_waves(const scene_pass *pass)
{
    const game_map *map = &pass->view->map;
    point low = point_subtract(map_clamp(map, pass->reach.low), map->origin);
    point high = point_subtract(map_clamp(map, pass->reach.high), map->origin);
    for (int32_t row = low.y / FIXED(TILE_SIZE); row <= high.y / FIXED(TILE_SIZE); row++)
        for (int32_t column = low.x / FIXED(TILE_SIZE); column <= high.x / FIXED(TILE_SIZE); column++)
            if (is_open_water(map, column, row))
                draw_wave(pass, column, row);
}
