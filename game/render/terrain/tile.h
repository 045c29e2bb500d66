/* One tile seen from straight above its own level: its grounds blended, in sun and shade, under any water. */
#ifndef RENDER_TERRAIN_TILE_H
#define RENDER_TERRAIN_TILE_H

#include "draw/ramp.h"
#include "render/terrain/textures.h"

/* A value at each corner of a tile. */
typedef struct {
    float north_west, north_east, south_west, south_east;
} corner_values;

/* Along one row of pixels, from the west. */
typedef struct {
    float first, step;
} row_values;

typedef float (*vertex_measure)(const game_map *map, int32_t column, int32_t row);

/* Of the tile whose south-west corner is that vertex. */
static inline corner_values corners_of(const game_map *map, pixel tile, vertex_measure measure)
{
    return (corner_values){measure(map, tile.x, tile.y + 1), measure(map, tile.x + 1, tile.y + 1),
                           measure(map, tile.x, tile.y), measure(map, tile.x + 1, tile.y)};
}

static inline float corners_least(corner_values values)
{
    return lesser(lesser(values.north_west, values.north_east), lesser(values.south_west, values.south_east));
}

static inline float corners_most(corner_values values)
{
    return greater(greater(values.north_west, values.north_east), greater(values.south_west, values.south_east));
}

static inline bool corners_equal(corner_values values)
{
    return corners_least(values) == corners_most(values);
}

/* `y` counts down from the tile's northern edge. */
static inline row_values corners_along(corner_values values, pixel tile_size, int32_t y)
{
    float south = ((float)y + 0.5f) / (float)tile_size.y;
    float west = blend(values.north_west, values.south_west, south),
          east = blend(values.north_east, values.south_east, south);
    float step = (east - west) / (float)tile_size.x;
    return (row_values){west + step / 2, step};
}

static inline float row_at(row_values row, int32_t x)
{
    return row.first + row.step * (float)x;
}

/* The tile's top left texel on a sheet, whose rows are sheet_width apart. */
const texel *tile_on_sheet(texture_set *textures, int32_t kind, pixel tile);
/* Fills rows `first` to `end` of a tile's worth of texels. The top bytes are left undefined. */
void tile_paint(texture_set *textures, const game_map *map, pixel tile, int32_t first, int32_t end, texel *texels);

#endif
