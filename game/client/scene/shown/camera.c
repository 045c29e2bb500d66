#include "client/scene/shown/camera.h"

enum {
    REFERENCE_LINES = 720,
    REFERENCE_TILE_WIDTH = 64,
    /* Unzoomed, tile sizes go in steps, so that a path cell is whole pixels wide and a tile whole pixels high. */
    TILE_WIDTH_STEP = 4,
    LEAST_TILE_WIDTH = 24,
    MOST_TILE_WIDTH = 192,
    /* The camera rides on the mean level within this many tiles, so that it never jumps at a cliff. */
    RIDE_TILES = 6,
    FIXED_TILE = FIXED(TILE_SIZE),
    SEARCH_STEPS_PER_LEVEL = 32
};

static int32_t to_pixels(fixed length, int32_t tile_pixels)
{
    int64_t scaled = (int64_t)length * tile_pixels + FIXED_TILE / 2;
    return (int32_t)(scaled / FIXED_TILE - (scaled % FIXED_TILE < 0));
}

static fixed to_length(int32_t pixels, int32_t tile_pixels)
{
    int32_t most = 2 * MAP_MOST_TILES * tile_pixels;
    return scale_i32(clamp_i32(pixels, -most, most), FIXED_TILE, tile_pixels);
}

static int64_t tent(int32_t vertex, fixed offset)
{
    int32_t distance = (vertex * FIXED_TILE - offset) / TILE_SIZE;
    return max_i32(RIDE_TILES * FIXED_ONE - max_i32(distance, -distance), 0);
}

static fixed riding_level(const game_map *map, point centre)
{
    point offset = point_subtract(centre, map->origin);
    int32_t column = offset.x / FIXED_TILE, row = offset.y / FIXED_TILE;
    int64_t sum = 0, weights = 0;
    for (int32_t y = row - RIDE_TILES + 1; y <= row + RIDE_TILES; y++) {
        for (int32_t x = column - RIDE_TILES + 1; x <= column + RIDE_TILES; x++) {
            int64_t weight = tent(x, offset.x) * tent(y, offset.y);
            sum += weight * map_vertex_at(map, x, y)->level;
            weights += weight;
        }
    }
    return (fixed)(sum * FIXED_ONE / (weights ? weights : 1));
}

camera camera_make(const game_map *map, point centre, pixel window, pixel_rect view, int32_t zoom)
{
    int32_t width = scale_i32(window.y, REFERENCE_TILE_WIDTH, REFERENCE_LINES) + TILE_WIDTH_STEP / 2;
    width = clamp_i32(width - width % TILE_WIDTH_STEP, LEAST_TILE_WIDTH, MOST_TILE_WIDTH);
    zoom = clamp_i32(zoom, CAMERA_LEAST_ZOOM, CAMERA_MOST_ZOOM);
    width = (width * zoom + CAMERA_USUAL_ZOOM / 2) / CAMERA_USUAL_ZOOM;
    camera made = {.map = map,
                   .centre = map_clamp(map, centre),
                   .screen = {0, 0, window.x, window.y},
                   .view = view,
                   .tile_width = width,
                   .tile_height = (width * 3 + 2) / 4,
                   .level_height = width * 5 / 8};
    pixel middle = rect_centre(view), unshifted = camera_project(&made, made.centre, riding_level(map, made.centre));
    made.origin = (pixel){middle.x - unshifted.x, middle.y - unshifted.y};
    return made;
}

pixel camera_project(const camera *camera, point at, fixed level)
{
    point offset = point_subtract(at, camera->map->origin);
    return (pixel){camera->origin.x + to_pixels(offset.x, camera->tile_width),
                   camera->origin.y - to_pixels(offset.y, camera->tile_height) -
                       fixed_round(level * camera->level_height)};
}

pixel camera_to_pixel(const camera *camera, point at)
{
    return camera_project(camera, at, map_height_at(camera->map, at));
}

point camera_to_world(const camera *camera, pixel at)
{
    const game_map *map = camera->map;
    point flat =
        point_add(map->origin, camera_shift(camera, (pixel){at.x - camera->origin.x, at.y - camera->origin.y}));
    /* The line of sight comes down from the south, and stops at the first ground that reaches it. */
    for (fixed level = FIXED(MAP_HIGHEST_LEVEL); level > 0; level -= FIXED_ONE / SEARCH_STEPS_PER_LEVEL) {
        point seen = {flat.x, flat.y - scale_i32(level * TILE_SIZE, camera->level_height, camera->tile_height)};
        seen = map_clamp(map, seen);
        if (map_height_at(map, seen) >= level)
            return seen;
    }
    return map_clamp(map, flat);
}

point camera_shift(const camera *camera, pixel shift)
{
    return (point){to_length(shift.x, camera->tile_width), -to_length(shift.y, camera->tile_height)};
}

int32_t camera_length(const camera *camera, fixed length)
{
    return to_pixels(length, camera->tile_width);
}

int32_t camera_scaled(const camera *camera, int32_t pixels)
{
    int32_t size = max_i32(pixels, -pixels);
    size = max_i32((size * camera->tile_width + REFERENCE_TILE_WIDTH / 2) / REFERENCE_TILE_WIDTH, size > 0);
    return pixels < 0 ? -size : size;
}

world_box camera_footprint(const camera *camera, pixel_rect rect, int32_t lowest_level, int32_t highest_level)
{
    pixel corner = {rect.x - camera->origin.x, rect.y - camera->origin.y};
    pixel low = {corner.x, corner.y + rect.height + highest_level * camera->level_height};
    pixel high = {corner.x + rect.width, corner.y + lowest_level * camera->level_height};
    return (world_box){point_add(camera->map->origin, camera_shift(camera, low)),
                       point_add(camera->map->origin, camera_shift(camera, high))};
}
