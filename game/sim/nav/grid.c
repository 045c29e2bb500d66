#include "sim/nav/grid.h"

#include "base/memory.h"
#include "sim/nav/spots.h"

#include <stdlib.h>

static bool cell_is_walkable(const nav_grid *nav, int32_t cell)
{
    return !(nav->terrain[cell] & CELL_NO_WALK) && nav->stamps[cell] == 0;
}

static void refresh_spot(nav_grid *nav, spot at)
{
    int32_t cell = at.y * nav->width + at.x;
    bool open = cell_is_walkable(nav, cell) && cell_is_walkable(nav, cell - 1) &&
                cell_is_walkable(nav, cell - nav->width) && cell_is_walkable(nav, cell - nav->width - 1);
    if (open == spot_is_open(nav, at))
        return;
    nav->spots[at.y * nav->stride + at.x] = open;
    sector_of(nav, at)->stale = nav->stale = true;
}

static void refresh_spots(nav_grid *nav, footprint area)
{
    for (int32_t y = max_i32(area.row, 1); y <= min_i32(area.row + area.height, nav->height - 1); y++)
        for (int32_t x = max_i32(area.column, 1); x <= min_i32(area.column + area.width, nav->width - 1); x++)
            refresh_spot(nav, spot_of(x, y));
}

static footprint whole_map(const nav_grid *nav)
{
    return (footprint){0, 0, (int16_t)nav->width, (int16_t)nav->height};
}

static box find_flight_area(const nav_grid *nav)
{
    int32_t west = nav->width, east = -1, south = nav->height, north = -1;
    for (int32_t y = 0; y < nav->height; y++)
        for (int32_t x = 0; x < nav->width; x++) {
            if (nav->terrain[y * nav->width + x] & CELL_NO_FLY)
                continue;
            west = min_i32(west, x);
            east = max_i32(east, x);
            south = min_i32(south, y);
            north = y;
        }
    if (east < 0)
        return nav_bounds(nav);
    return box_grown((box){spot_centre(nav, spot_of(west, south)), spot_centre(nav, spot_of(east + 1, north + 1))},
                     -SPOT_SPAN / 2);
}

nav_grid *nav_create(const game_map *map)
{
    nav_grid *nav = memory_allocate(1, sizeof *nav);
    nav->origin = map->origin;
    nav->width = map_cell_width(map);
    nav->height = map_cell_height(map);
    size_t cells = (size_t)nav->width * (size_t)nav->height;
    nav->terrain = map->cells;
    nav->stamps = memory_allocate(cells, sizeof *nav->stamps);
    nav->flight_area = find_flight_area(nav);
    nav->sector_columns = nav->width / SECTOR_SPOTS + 1;
    nav->sector_rows = nav->height / SECTOR_SPOTS + 1;
    nav->stride = nav->sector_columns * SECTOR_SPOTS;
    size_t sectors = (size_t)nav->sector_columns * (size_t)nav->sector_rows;
    nav->spots = memory_allocate(sectors, (size_t)SECTOR_SPOTS * SECTOR_SPOTS);
    nav->sectors = memory_allocate(sectors, sizeof *nav->sectors);
    refresh_spots(nav, whole_map(nav));
    return nav;
}

nav_grid *nav_copy(const nav_grid *nav)
{
    nav_grid *copy = memory_duplicate(nav, 1, sizeof *nav);
    size_t sectors = (size_t)nav->sector_columns * (size_t)nav->sector_rows;
    copy->stamps = memory_duplicate(nav->stamps, (size_t)nav->width * (size_t)nav->height, sizeof *nav->stamps);
    copy->spots = memory_duplicate(nav->spots, sectors, (size_t)SECTOR_SPOTS * SECTOR_SPOTS);
    copy->sectors = memory_duplicate(nav->sectors, sectors, sizeof *nav->sectors);
    copy->rooms = nav->rooms ? memory_duplicate(nav->rooms, nav->room_count, sizeof *nav->rooms) : NULL;
    return copy;
}

void nav_destroy(nav_grid *nav)
{
    if (!nav)
        return;
    free(nav->stamps);
    free(nav->spots);
    free(nav->sectors);
    free(nav->rooms);
    free(nav);
}

footprint nav_footprint(const nav_grid *nav, point centre, int32_t width, int32_t height)
{
    point inside = point_subtract(box_clamp(nav_bounds(nav), centre), nav->origin);
    return (footprint){(int16_t)floor_divide(inside.x - (width - 1) * (SPOT_SPAN / 2), SPOT_SPAN),
                       (int16_t)floor_divide(inside.y - (height - 1) * (SPOT_SPAN / 2), SPOT_SPAN), (int16_t)width,
                       (int16_t)height};
}

point nav_footprint_centre(const nav_grid *nav, footprint area)
{
    box edges = footprint_box(nav, area);
    return (point){(edges.low.x + edges.high.x) / 2, (edges.low.y + edges.high.y) / 2};
}

static void change_stamps(nav_grid *nav, footprint area, int32_t change)
{
    for (int32_t y = max_i32(area.row, 0); y < min_i32(area.row + area.height, nav->height); y++)
        for (int32_t x = max_i32(area.column, 0); x < min_i32(area.column + area.width, nav->width); x++) {
            uint16_t *stamps = &nav->stamps[y * nav->width + x];
            *stamps = (uint16_t)(*stamps + change);
        }
    refresh_spots(nav, area);
}

void nav_stamp(nav_grid *nav, footprint area)
{
    change_stamps(nav, area, 1);
}

void nav_clear(nav_grid *nav, footprint area)
{
    change_stamps(nav, area, -1);
}

bool nav_can_build(const nav_grid *nav, footprint area)
{
    if (area.column < 0 || area.row < 0 || area.column + area.width > nav->width ||
        area.row + area.height > nav->height)
        return false;
    for (int32_t y = area.row; y < area.row + area.height; y++)
        for (int32_t x = area.column; x < area.column + area.width; x++) {
            int32_t cell = y * nav->width + x;
            if (!cell_is_walkable(nav, cell) || nav->terrain[cell] & CELL_NO_BUILD)
                return false;
        }
    return true;
}

bool nav_can_stand(const nav_grid *nav, point at)
{
    return spot_is_open(nav, spot_at(nav, at));
}

bool nav_line_is_clear(const nav_grid *nav, point from, point to)
{
    spot first = spot_at(nav, from), last = spot_at(nav, to);
    if (!spot_is_open(nav, first) || !spot_is_open(nav, last))
        return false;
    int32_t columns = abs(last.x - first.x), rows = abs(last.y - first.y);
    if (columns + rows <= 1)
        return true;
    int32_t east = to.x > from.x ? 1 : -1, north = to.y > from.y ? 1 : -1;
    int64_t run = abs(to.x - from.x), rise = abs(to.y - from.y);
    point inside = point_subtract(from, spot_centre(nav, first));
    /* Negative while the line meets the next column's edge before the next row's. */
    int64_t balance = (SPOT_SPAN / 2 - east * inside.x) * rise - (SPOT_SPAN / 2 - north * inside.y) * run;
    const uint8_t *here = &nav->spots[first.y * nav->stride + first.x];
    while (columns + rows > 0) {
        if (rows == 0 || (columns > 0 && balance < 0)) {
            here += east;
            balance += SPOT_SPAN * rise;
            columns--;
        } else {
            here += north * nav->stride;
            balance -= SPOT_SPAN * run;
            rows--;
        }
        if (*here == SPOT_CLOSED)
            return false;
    }
    return true;
}
