/* The path grid: where units can walk and build, given the terrain and the footprints of trees and buildings. */
#ifndef SIM_NAV_GRID_H
#define SIM_NAV_GRID_H

#include "content/map.h"

typedef struct nav_grid nav_grid;

/* A rectangle of path cells, counted from the map's south-west corner. Cells outside the map are ignored. */
typedef struct {
    int16_t column, row, width, height;
} footprint;

/* The map must outlive it. The caller stamps the trees. None of it is saved: a load stamps it again. */
nav_grid *nav_create(const game_map *map);
nav_grid *nav_copy(const nav_grid *nav);
void nav_destroy(nav_grid *nav);

/* The rectangle of that many cells whose centre is nearest to the point. */
footprint nav_footprint(const nav_grid *nav, point centre, int32_t width, int32_t height);
point nav_footprint_centre(const nav_grid *nav, footprint area);

/* Footprints may overlap: a cell opens when the last is cleared. A structure's body does both for itself. */
void nav_stamp(nav_grid *nav, footprint area);
void nav_clear(nav_grid *nav, footprint area);

/* Every cell is inside the map, buildable and free of footprints. Units are not considered. */
bool nav_can_build(const nav_grid *nav, footprint area);
/* A walker's centre may be there. It needs a passage two cells wide. */
bool nav_can_stand(const nav_grid *nav, point at);
/* A walker can go straight from one to the other. */
bool nav_line_is_clear(const nav_grid *nav, point from, point to);

#endif
