#include "content/warcraft/map/strip.h"

#include <assert.h>

enum {
    CELL = FIXED(CELL_SIZE),
    UNIT_LENGTH = FIXED(256)
};

map_strip strip_around(const game_map *map, point at, angle direction, int32_t length, int32_t width)
{
    point offset = point_subtract(map_clamp(map, at), map->origin);
    point corner = {(offset.x + CELL / 2) / CELL * CELL, (offset.y + CELL / 2) / CELL * CELL};
    return (map_strip){point_add(map->origin, corner), direction, length * CELL / 2, length * CELL / 2,
                       width * CELL / 2};
}

point strip_point(const map_strip *strip, fixed along, fixed across)
{
    point sideways = angle_vector((angle)(strip->direction + QUARTER_TURN), across);
    return point_add(strip->centre, point_add(angle_vector(strip->direction, along), sideways));
}

static fixed length_along(point offset, point unit)
{
    return scale_i32(offset.x, unit.x, UNIT_LENGTH) + scale_i32(offset.y, unit.y, UNIT_LENGTH);
}

void strip_visit(const map_strip *strip, game_map *map, void (*visit)(void *context, strip_cell cell), void *context)
{
    assert(map->cells && strip->aside >= 0);
    point forward = angle_vector(strip->direction, UNIT_LENGTH), left = {-forward.y, forward.x};
    point middle = point_subtract(strip->centre, map->origin);
    int32_t reach = (max_i32(strip->behind, strip->ahead) + strip->aside) / CELL + 1;
    int32_t east = min_i32(middle.x / CELL + reach, map_cell_width(map));
    int32_t north = min_i32(middle.y / CELL + reach, map_cell_height(map));
    for (int32_t y = max_i32(middle.y / CELL - reach, 0); y < north; y++) {
        for (int32_t x = max_i32(middle.x / CELL - reach, 0); x < east; x++) {
            point offset = point_subtract((point){x * CELL + CELL / 2, y * CELL + CELL / 2}, middle);
            fixed along = length_along(offset, forward), across = length_along(offset, left);
            if (along >= -strip->behind && along < strip->ahead && across >= -strip->aside && across < strip->aside)
                visit(context, (strip_cell){&map->cells[y * map_cell_width(map) + x], point_add(strip->centre, offset),
                                            along >= 0});
        }
    }
}

static void forbid(void *flags, strip_cell cell)
{
    *cell.flags |= *(const uint8_t *)flags;
}

void strip_forbid(const map_strip *strip, game_map *map, uint8_t flags)
{
    strip_visit(strip, map, forbid, &flags);
}
