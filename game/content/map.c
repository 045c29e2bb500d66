#include "content/map.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void map_create(game_map *map, int32_t width, int32_t height)
{
    *map = (game_map){.width = width, .height = height};
    map->origin = (point){FIXED(-width * TILE_SIZE / 2), FIXED(-height * TILE_SIZE / 2)};
    map->vertices = memory_allocate((size_t)(width + 1) * (size_t)(height + 1), sizeof *map->vertices);
    map->cells = memory_allocate((size_t)map_cell_width(map), (size_t)map_cell_height(map));
}

void map_free(game_map *map)
{
    free(map->vertices);
    free(map->cells);
    free(map->trees);
    free(map->scenery);
    free(map->placements);
    free(map->drops);
    *map = (game_map){0};
}

bool map_add_tree(game_map *map, map_tree tree)
{
    if (map->tree_count == MAP_MOST_TREES || !map_contains(map, tree.at))
        return false;
    map->trees = memory_grow(map->trees, &map->tree_capacity, map->tree_count + 1, sizeof tree);
    map->trees[map->tree_count++] = tree;
    return true;
}

bool map_add_scenery(game_map *map, map_scenery scenery)
{
    if (map->scenery_count == MAP_MOST_SCENERY || !map_contains(map, scenery.at))
        return false;
    map->scenery = memory_grow(map->scenery, &map->scenery_capacity, map->scenery_count + 1, sizeof scenery);
    map->scenery[map->scenery_count++] = scenery;
    return true;
}

bool map_add_drop(game_map *map, map_placement *placement, map_drop drop)
{
    if (map->drop_count == MAP_MOST_DROPS)
        return false;
    if (!placement->drop_count)
        placement->first_drop = (uint32_t)map->drop_count;
    assert(placement->first_drop + placement->drop_count == map->drop_count);
    map->drops = memory_grow(map->drops, &map->drop_capacity, map->drop_count + 1, sizeof drop);
    map->drops[map->drop_count++] = drop;
    placement->drop_count++;
    return true;
}

bool map_add_placement(game_map *map, map_placement placement)
{
    if (map->placement_count == MAP_MOST_PLACEMENTS || !map_contains(map, placement.at))
        return false;
    map->placements =
        memory_grow(map->placements, &map->placement_capacity, map->placement_count + 1, sizeof placement);
    map->placements[map->placement_count++] = placement;
    return true;
}

point map_clamp(const game_map *map, point at)
{
    point far = map_far_corner(map);
    return (point){clamp_i32(at.x, map->origin.x, far.x - 1), clamp_i32(at.y, map->origin.y, far.y - 1)};
}

bool map_contains(const game_map *map, point at)
{
    return point_equal(at, map_clamp(map, at));
}

uint8_t map_cell_at(const game_map *map, point at)
{
    if (!map_contains(map, at))
        return CELL_CLOSED;
    point offset = point_subtract(at, map->origin);
    return map->cells[offset.y / FIXED(CELL_SIZE) * map_cell_width(map) + offset.x / FIXED(CELL_SIZE)];
}

typedef struct {
    bool uneven, all_ramp;
} tile_shape;

static tile_shape shape_of_tile(const game_map *map, int32_t column, int32_t row)
{
    tile_shape shape = {.all_ramp = true};
    uint8_t level = map_vertex_at(map, column, row)->level;
    for (int32_t corner = 0; corner < 4; corner++) {
        const map_vertex *vertex = map_vertex_at(map, column + corner % 2, row + corner / 2);
        shape.uneven |= vertex->level != level;
        shape.all_ramp &= vertex->ramp;
    }
    return shape;
}

bool map_tile_is_cliff(const game_map *map, int32_t column, int32_t row)
{
    tile_shape shape = shape_of_tile(map, column, row);
    return shape.uneven && !shape.all_ramp;
}

bool map_tile_is_ramp(const game_map *map, int32_t column, int32_t row)
{
    tile_shape shape = shape_of_tile(map, column, row);
    return shape.uneven && shape.all_ramp;
}

map_vertex *map_vertex_near(const game_map *map, point at)
{
    const fixed tile = FIXED(TILE_SIZE);
    point offset = point_subtract(map_clamp(map, at), map->origin);
    return map_vertex_at(map, (offset.x + tile / 2) / tile, (offset.y + tile / 2) / tile);
}

uint8_t map_level_at(const game_map *map, point at)
{
    return map_vertex_near(map, at)->level;
}

static fixed height_along_row(const game_map *map, int32_t column, int32_t row, fixed across)
{
    fixed west = FIXED(map_vertex_at(map, column, row)->level);
    fixed east = FIXED(map_vertex_at(map, column + 1, row)->level);
    return west + scale_i32(east - west, across, FIXED(TILE_SIZE));
}

fixed map_height_at(const game_map *map, point at)
{
    const fixed tile = FIXED(TILE_SIZE);
    point offset = point_subtract(map_clamp(map, at), map->origin);
    int32_t column = offset.x / tile, row = offset.y / tile;
    if (!map_tile_is_ramp(map, column, row))
        return FIXED(map_level_at(map, at));
    fixed south = height_along_row(map, column, row, offset.x % tile);
    fixed north = height_along_row(map, column, row + 1, offset.x % tile);
    return south + scale_i32(north - south, offset.y % tile, tile);
}

void map_derive_cells(game_map *map)
{
    static const uint8_t water_flags[WATER_DEPTHS] = {0, CELL_NO_BUILD, CELL_NO_WALK | CELL_NO_BUILD};
    for (int32_t y = 0; y < map_cell_height(map); y++) {
        uint8_t *cells = &map->cells[y * map_cell_width(map)];
        int32_t nearest_row = (y + CELLS_PER_TILE / 2) / CELLS_PER_TILE;
        for (int32_t column = 0; column < map->width; column++) {
            tile_shape shape = shape_of_tile(map, column, y / CELLS_PER_TILE);
            uint8_t slope = !shape.uneven ? 0 : shape.all_ramp ? CELL_NO_BUILD : CELL_NO_WALK | CELL_NO_BUILD;
            for (int32_t x = 0; x < CELLS_PER_TILE; x++)
                *cells++ = slope | water_flags[map_vertex_at(map, column + x * 2 / CELLS_PER_TILE, nearest_row)->water];
        }
    }
}
