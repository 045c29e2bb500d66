/* Where a building may stand, as far as the simulation and the client's preview must agree. */
#ifndef CONTENT_PLACEMENT_H
#define CONTENT_PLACEMENT_H

#include "content/unit_type.h"

enum {
    BUILD_GRID = FIXED(2 * CELL_SIZE),
    /* Between the centres of a town hall and a gold mine. */
    HALL_MINE_DISTANCE = FIXED(768)
};

/*
 * A build order goes to the nearest point of the grid. There, every path cell of the square of type_extent must be
 * buildable and free of trees and buildings.
 */
static inline point placement_snap(point at)
{
    return (point){floor_divide(at.x + BUILD_GRID / 2, BUILD_GRID) * BUILD_GRID,
                   floor_divide(at.y + BUILD_GRID / 2, BUILD_GRID) * BUILD_GRID};
}

static inline bool placement_crowds_mine(const unit_type *type, point at, point mine)
{
    return (type->classes & CLASS_TOWN_HALL) && point_within(at, mine, HALL_MINE_DISTANCE - 1);
}

#endif
