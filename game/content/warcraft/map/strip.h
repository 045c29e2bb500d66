/* A rectangle that lies across a map in any direction, and the path cells under it. */
#ifndef CONTENT_WARCRAFT_MAP_STRIP_H
#define CONTENT_WARCRAFT_MAP_STRIP_H

#include "content/map.h"

enum {
    EIGHTH_TURN = QUARTER_TURN / 2
};

typedef struct {
    /* Within the map. */
    point centre;
    angle direction;
    /* From the centre to each end, and to either side. */
    fixed behind, ahead, aside;
} map_strip;

/* Its size is in path cells, and its centre is the corner of cells that is nearest to the point. */
map_strip strip_around(const game_map *map, point at, angle direction, int32_t length, int32_t width);
/* It may be outside the map. */
point strip_point(const map_strip *strip, fixed along, fixed across);

typedef struct {
    uint8_t *flags;
    point centre;
    /* Whether it is on the side of the strip's centre that the direction points to. */
    bool is_ahead;
} strip_cell;

/* Visits each cell of the map whose centre is on the strip. */
void strip_visit(const map_strip *strip, game_map *map, void (*visit)(void *context, strip_cell cell), void *context);
/* Adds cell_flag bits to those cells. */
void strip_forbid(const map_strip *strip, game_map *map, uint8_t flags);

#endif
