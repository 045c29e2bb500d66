/*
 * The inside of the path grid. Walkers use spots: the corners of path cells, each open if its four cells are. A
 * walker may be wherever the nearest spot is open, so colliding with terrain is one load.
 */
#ifndef SIM_NAV_SPOTS_H
#define SIM_NAV_SPOTS_H

#include "sim/nav/grid.h"

enum {
    SPOT_SPAN = FIXED(CELL_SIZE),
    SECTOR_SPOTS = 16,
    SPOT_CLOSED = 0
};

typedef struct {
    int16_t x, y;
} spot;

/* Both corners are included. */
typedef struct {
    point low, high;
} box;

/* An open rectangle of spots within one sector. Being convex, it is crossed in a straight line. */
typedef struct {
    spot low, high;
    /* Rooms that connect have the same number. */
    uint32_t island;
} room;

typedef struct {
    uint32_t first_room;
    uint8_t room_count;
    bool stale;
} sector;

struct nav_grid {
    point origin;
    /* In cells. */
    int32_t width, height;
    const uint8_t *terrain;
    /* How many footprints cover each cell. */
    uint16_t *stamps;

    /* The rest follows from the above. */
    box flight_area;
    int32_t sector_columns, sector_rows, stride;
    /* SPOT_CLOSED, or else one more than the index of the spot's room within its sector, unless that is stale. */
    uint8_t *spots;
    sector *sectors;
    room *rooms;
    uint32_t room_count;
    bool stale;
};

static inline point box_clamp(box area, point at)
{
    return (point){clamp_i32(at.x, area.low.x, area.high.x), clamp_i32(at.y, area.low.y, area.high.y)};
}

static inline box box_including(box area, point at)
{
    return (box){{min_i32(area.low.x, at.x), min_i32(area.low.y, at.y)},
                 {max_i32(area.high.x, at.x), max_i32(area.high.y, at.y)}};
}

static inline box box_around(point centre, fixed reach)
{
    return (box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline box box_grown(box area, fixed margin)
{
    return (box){{area.low.x - margin, area.low.y - margin}, {area.high.x + margin, area.high.y + margin}};
}

static inline box nav_bounds(const nav_grid *nav)
{
    return (box){nav->origin, point_add(nav->origin, (point){nav->width * SPOT_SPAN - 1, nav->height * SPOT_SPAN - 1})};
}

static inline box footprint_box(const nav_grid *nav, footprint area)
{
    point low = point_add(nav->origin, (point){area.column * SPOT_SPAN, area.row * SPOT_SPAN});
    return (box){low, point_add(low, (point){area.width * SPOT_SPAN, area.height * SPOT_SPAN})};
}

/* A place outside the map gives a spot on its border, and those are closed. */
static inline spot spot_at(const nav_grid *nav, point at)
{
    return (spot){(int16_t)clamp_i32((at.x - nav->origin.x + SPOT_SPAN / 2) / SPOT_SPAN, 0, nav->width),
                  (int16_t)clamp_i32((at.y - nav->origin.y + SPOT_SPAN / 2) / SPOT_SPAN, 0, nav->height)};
}

static inline spot spot_of(int32_t x, int32_t y)
{
    return (spot){(int16_t)x, (int16_t)y};
}

static inline point spot_centre(const nav_grid *nav, spot at)
{
    return (point){nav->origin.x + at.x * SPOT_SPAN, nav->origin.y + at.y * SPOT_SPAN};
}

static inline bool spot_is_open(const nav_grid *nav, spot at)
{
    return nav->spots[at.y * nav->stride + at.x] != SPOT_CLOSED;
}

static inline sector *sector_of(const nav_grid *nav, spot at)
{
    return &nav->sectors[at.y / SECTOR_SPOTS * nav->sector_columns + at.x / SECTOR_SPOTS];
}

#endif
