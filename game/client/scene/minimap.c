#include "client/scene/minimap.h"

#include "base/memory.h"
#include "client/scene/layers/fog_veil.h"
#include "content/map_markers.h"
#include "content/palette.h"
#include "draw/scatter.h"

#include <stdlib.h>
#include <string.h>

static pixel_rect fitted(const game_map *map, pixel_rect rect)
{
    int32_t width = max_i32(min_i32(rect.width, rect.height * map->width / map->height), 1);
    int32_t height = max_i32(min_i32(rect.height, rect.width * map->height / map->width), 1);
    return (pixel_rect){rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width, height};
}

static pixel to_chart(const game_map *map, pixel_rect chart, point at)
{
    point offset = point_subtract(map_clamp(map, at), map->origin);
    return (pixel){chart.x + scale_i32(offset.x, chart.width, FIXED(map->width * TILE_SIZE)),
                   chart.y + chart.height - 1 - scale_i32(offset.y, chart.height, FIXED(map->height * TILE_SIZE))};
}

point minimap_to_world(const game_map *map, pixel_rect rect, pixel at)
{
    pixel_rect chart = fitted(map, rect);
    int32_t east = clamp_i32(at.x - chart.x, 0, chart.width - 1);
    int32_t north = chart.height - 1 - clamp_i32(at.y - chart.y, 0, chart.height - 1);
    return point_add(map->origin, (point){scale_i32(FIXED(map->width * TILE_SIZE), 2 * east + 1, 2 * chart.width),
                                          scale_i32(FIXED(map->height * TILE_SIZE), 2 * north + 1, 2 * chart.height)});
}

static argb vertex_colour(const game_map *map, int32_t column, int32_t row)
{
    const map_vertex *vertex = map_vertex_at(map, column, row);
    const map_vertex *sunward = map_vertex_at(map, column - 1, row + 1),
                     *leeward = map_vertex_at(map, column + 1, row - 1);
    if (sunward->level > vertex->level && !vertex->ramp)
        return OPAQUE(palette_cliff().shade);
    if (leeward->level > vertex->level && !vertex->ramp)
        return OPAQUE(palette_cliff().base);
    return OPAQUE(vertex->water ? palette_water(vertex->water).base : palette_ground(vertex->ground).base);
}

/* Between the colours of a grid, at a place in 256ths of its step. */
static argb sample(const argb *grid, pixel grid_size, int32_t x, int32_t y)
{
    x = clamp_i32(x, 0, (grid_size.x - 1) * 256 - 1);
    y = clamp_i32(y, 0, (grid_size.y - 1) * 256 - 1);
    const argb *south = &grid[y / 256 * grid_size.x + x / 256], *north = south + grid_size.x;
    return argb_mix(argb_mix(south[0], south[1], x % 256), argb_mix(north[0], north[1], x % 256), y % 256);
}

/* In 256ths of a tile, for the middle of a pixel. */
static int32_t tile_place(int32_t index, int32_t pixels, int32_t tiles)
{
    return (2 * index + 1) * tiles * 128 / pixels;
}

static void paint_trees(const game_map *map, const bool *felled, argb *pixels, pixel size)
{
    static const argb colours[TREE_KINDS] = {0xff2c5a2c, 0xff1e4a38, 0xff8a5222, 0xff4e4238, 0xff7a6e5e};
    int32_t side = (size.x + map->width - 1) / map->width;
    pixel_rect chart = {0, 0, size.x, size.y};
    for (size_t i = 0; i < map->tree_count; i++) {
        if (felled && felled[i])
            continue;
        pixel at = to_chart(map, chart, map->trees[i].at);
        pixel_rect dot = rect_intersection((pixel_rect){at.x - side / 2, at.y - side / 2, side, side}, chart);
        argb colour = argb_mix(colours[map->trees[i].kind], 0xff0c2014, map->trees[i].variant % 4 * 16);
        for (int32_t k = 0; k < dot.width * dot.height; k++)
            pixels[(dot.y + k / dot.width) * size.x + dot.x + k % dot.width] = colour;
    }
}

static void paint_terrain(const game_map *map, const bool *felled, argb *pixels, pixel size)
{
    pixel grid_size = {map->width + 1, map->height + 1};
    argb *grid = memory_allocate((size_t)grid_size.x * (size_t)grid_size.y, sizeof *grid);
    for (int32_t row = 0; row < grid_size.y; row++)
        for (int32_t column = 0; column < grid_size.x; column++)
            grid[row * grid_size.x + column] = vertex_colour(map, column, row);
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++)
            pixels[y * size.x + x] = sample(grid, grid_size, tile_place(x, size.x, map->width),
                                            tile_place(size.y - 1 - y, size.y, map->height));
    free(grid);
    paint_trees(map, felled, pixels, size);
}

/* The ground of a melee map is no secret, so its fog is thin. What has been explored is still a little brighter. */
static int32_t fog_opacity(const world_view *view, int32_t column, int32_t row)
{
    int32_t opacity = veil_opacity(view, column, row);
    return view->map.melee ? opacity * 9 / 16 : opacity * 7 / 8;
}

static void paint_fog(const world_view *view, minimap_picture *picture)
{
    pixel size = picture->size;
    for (int32_t y = 0; y < size.y; y++) {
        int32_t row = (tile_place(size.y - 1 - y, size.y, view->map.height) + 128) / 256;
        int32_t step = (view->map.width << 16) / size.x, place = step / 2 + (1 << 15);
        for (int32_t x = 0; x < size.x; x++, place += step) {
            int32_t opacity = fog_opacity(view, place >> 16, row);
            picture->fogged[y * size.x + x] = argb_mix(picture->clear[y * size.x + x], OPAQUE(PALETTE_FOG), opacity);
        }
    }
}

static void refresh(minimap_picture *picture, const world_view *view, pixel size)
{
    bool resized = picture->size.x != size.x || picture->size.y != size.y;
    bool cleared = resized || picture->felled_version != view->felled_version;
    if (resized) {
        minimap_free(picture);
        picture->size = size;
        picture->clear = memory_allocate((size_t)size.x * (size_t)size.y, sizeof(argb));
        picture->fogged = memory_allocate((size_t)size.x * (size_t)size.y, sizeof(argb));
    }
    if (cleared)
        paint_terrain(&view->map, view->felled, picture->clear, size);
    if (cleared || picture->sight_version != view->sight_version)
        paint_fog(view, picture);
    picture->felled_version = view->felled_version;
    picture->sight_version = view->sight_version;
}

static void paint_square(argb *pixels, pixel size, pixel centre, int32_t side, argb colour)
{
    pixel_rect dot = rect_intersection((pixel_rect){centre.x - side / 2, centre.y - side / 2, side, side},
                                       (pixel_rect){0, 0, size.x, size.y});
    for (int32_t y = dot.y; y < dot.y + dot.height; y++)
        for (int32_t x = dot.x; x < dot.x + dot.width; x++)
            pixels[y * size.x + x] = colour;
}

static argb dot_colour(const shown_world *world, const view_unit *unit, const unit_type *type)
{
    enum {
        BLINK_MS = 250,
        BLINKS_FOR_MS = 2000
    };
    if (type_is_mine(type))
        return OPAQUE(PALETTE_GOLD);
    if (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
        return 0xffe8a070;
    bool struck =
        unit->owner == world->view->player && unit->hit_tick && shown_age(world, unit->hit_tick) < BLINKS_FOR_MS;
    return struck && world->match_ms / BLINK_MS % 2 ? OPAQUE(0xffffff) : OPAQUE(palette_team((uint8_t)unit->colour));
}

static void paint_disc(argb *pixels, pixel size, pixel centre, int32_t radius, argb colour)
{
    for (int32_t y = -radius; y <= radius; y++)
        for (int32_t x = -radius; x <= radius; x++)
            if (x * x + y * y <= radius * radius + radius / 2)
                paint_square(pixels, size, (pixel){centre.x + x, centre.y + y}, 1, colour);
}

static int32_t least_dot(pixel size)
{
    return max_i32((max_i32(size.x, size.y) + 30) / 70, 2);
}

/* Creeps that chase someone have not left their camp for good. */
static bool has_creeps_near(const world_view *view, point camp)
{
    for (size_t i = 0; i < view->unit_count; i++)
        if (view->units[i].owner == PLAYER_NEUTRAL_AGGRESSIVE && !(view->units[i].flags & VIEW_DEAD) &&
            point_within(view->units[i].at, camp, 2 * camp_radius))
            return true;
    return false;
}

/* Its strength shows in both colour and size. */
static void paint_camp(argb *pixels, pixel size, pixel at, int32_t levels)
{
    enum {
        MIDDLING_LEVELS = 8,
        STRONG_LEVELS = 14
    };
    static const argb colours[] = {0xff58e058, 0xffffa020, 0xffff4038};
    int32_t strength = (levels >= MIDDLING_LEVELS) + (levels >= STRONG_LEVELS);
    int32_t radius = least_dot(size) * (2 + strength) / 3;
    paint_disc(pixels, size, at, radius + 1, OPAQUE(PALETTE_INK));
    paint_disc(pixels, size, at, radius, colours[strength]);
}

static void paint_start(argb *pixels, pixel size, pixel at)
{
    int32_t reach = least_dot(size) + 1;
    for (int32_t side = 3; side >= 1; side -= 2)
        for (int32_t step = -reach; step <= reach; step++)
            for (int32_t slope = -1; slope <= 1; slope += 2)
                paint_square(pixels, size, (pixel){at.x + step, at.y + slope * step}, side,
                             side > 1 ? OPAQUE(PALETTE_INK) : OPAQUE(0xffffff));
}

/* What the map itself tells. Once the player has been at a mine or a start, what they saw there takes over. */
static void paint_markers(minimap_picture *picture, const world_view *view, argb *pixels)
{
    const game_map *map = &view->map;
    pixel size = picture->size;
    pixel_rect chart = {0, 0, size.x, size.y};
    for (uint32_t i = 0; i < map->marker_count; i++) {
        const map_marker *marker = &map->markers[i];
        tile_sight sight = view_sight_at(view, marker->at);
        pixel at = to_chart(map, chart, marker->at);
        if (marker->kind == MAP_MARKER_CAMP && sight == SIGHT_VISIBLE)
            picture->cleared[i] = !has_creeps_near(view, marker->at);
        if (marker->kind == MAP_MARKER_CAMP && sight != SIGHT_VISIBLE && !picture->cleared[i])
            paint_camp(pixels, size, at, marker->levels);
    }
    for (const map_marker *mine = map->markers; mine < map->markers + map->marker_count; mine++) {
        if (mine->kind != MAP_MARKER_MINE || view_sight_at(view, mine->at) != SIGHT_UNEXPLORED)
            continue;
        paint_square(pixels, size, to_chart(map, chart, mine->at), least_dot(size) + 3, OPAQUE(PALETTE_INK));
        paint_square(pixels, size, to_chart(map, chart, mine->at), least_dot(size) + 1, OPAQUE(PALETTE_GOLD));
    }
    for (uint8_t player = 0; map->melee && player < map->slot_count; player++)
        if (view_sight_at(view, map->slots[player].start) == SIGHT_UNEXPLORED)
            paint_start(pixels, size, to_chart(map, chart, map->slots[player].start));
}

/* Buildings go under units, and units under Heroes. */
static void paint_units(const shown_world *world, argb *pixels, pixel size)
{
    const world_view *view = world->view;
    int32_t least = least_dot(size);
    const unit_type *type = NULL;
    for (int32_t layer = 0; layer < 3; layer++) {
        for (size_t i = 0; i < view->unit_count; i++) {
            const view_unit *unit = &view->units[i];
            type = type && type->code == unit->type ? type : rules_type(&view->rules, unit->type);
            if (!type || unit->flags & (VIEW_DEAD | VIEW_ABSENT) ||
                layer != (type->building ? 0 : 1 + type_is_hero(type)))
                continue;
            pixel at = to_chart(&view->map, (pixel_rect){0, 0, size.x, size.y}, unit->at);
            int32_t side = max_i32(least + (layer != 1), type->footprint * size.x / map_cell_width(&view->map));
            if (layer != 1)
                paint_square(pixels, size, at, side + 2, layer ? OPAQUE(PALETTE_TEXT) : OPAQUE(PALETTE_INK));
            paint_square(pixels, size, at, side, dot_colour(world, unit, type));
        }
    }
}

static void draw_pings(const shown_world *world, const mark_list *marks, pixel_rect chart, draw_list *list)
{
    for (size_t i = 0; i < MOST_MARKS; i++) {
        const mark *ping = &marks->marks[i];
        if (ping->kind != MARK_KIND_PING)
            continue;
        pixel at = to_chart(&world->view->map, chart, ping->at);
        float wave = cycle(world->now_ms - ping->start_ms, PING_MS / 4);
        int32_t radius = 3 + part_of(chart.width / 7, 1 - ease_out(wave));
        draw_ellipse(list, rect_about(at, radius + 1, radius + 1), 4, 0x80000000);
        draw_ellipse(list, rect_about(at, radius, radius), 2, ping->colour);
        draw_add(list, DRAW_GLOW, rect_about(at, 7, 7), ping->colour);
    }
}

void minimap_free(minimap_picture *picture)
{
    free(picture->clear);
    free(picture->fogged);
}

void minimap_draw(minimap_picture *picture, const shown_world *world, const mark_list *marks, const camera *camera,
                  pixel_rect rect, draw_list *list)
{
    const game_map *map = &world->view->map;
    pixel_rect chart = fitted(map, rect);
    pixel size = {chart.width, chart.height};
    refresh(picture, world->view, size);
    draw_clip(list, rect);
    draw_rect(list, rect, OPAQUE(PALETTE_FOG));
    argb *pixels = draw_image(list, chart);
    memcpy(pixels, picture->fogged, (size_t)size.x * (size_t)size.y * sizeof *pixels);
    paint_markers(picture, world->view, pixels);
    paint_units(world, pixels, size);
    point half = camera_shift(camera, (pixel){camera->view.width / 2, camera->view.height / 2});
    draw_outline(list,
                 rect_between(to_chart(map, chart, point_subtract(camera->centre, half)),
                              to_chart(map, chart, point_add(camera->centre, half))),
                 1, 0xf0ffffff);
    draw_pings(world, marks, chart, list);
    draw_unclip(list);
}

static void draw_token(draw_list *list, pixel at, int32_t radius, argb colour)
{
    draw_ellipse(list, rect_about(at, radius + 1, radius + 1), 0, OPAQUE(PALETTE_INK));
    draw_ellipse(list, rect_about(at, radius, radius), 0, colour);
}

/* A start wears nobody's colour, since a melee draws them by lot. */
void draw_map_preview(draw_list *list, pixel_rect rect, const game_map *map)
{
    pixel_rect chart = fitted(map, rect);
    int32_t radius = max_i32(rect.width / 60, 2);
    paint_terrain(map, NULL, draw_image(list, chart), (pixel){chart.width, chart.height});
    for (size_t i = 0; i < map->placement_count; i++)
        if (map->placements[i].type == RAWCODE('n', 'g', 'o', 'l'))
            draw_token(list, to_chart(map, chart, map->placements[i].at), radius, OPAQUE(PALETTE_GOLD));
    for (uint8_t player = 0; player < map->slot_count; player++) {
        if (map->slots[player].kind != SLOT_PERSON && map->slots[player].kind != SLOT_COMPUTER)
            continue;
        pixel at = to_chart(map, chart, map->slots[player].start);
        draw_token(list, at, 2 * radius + 1, OPAQUE(PALETTE_TEXT));
        draw_token(list, at, radius, OPAQUE(PALETTE_INK));
    }
}
