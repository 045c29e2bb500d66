/* Which vertices one viewer sees, given the levels and trees around it. */
#ifndef SIM_FOG_SIGHT_H
#define SIM_FOG_SIGHT_H

#include "sim/fog/fog.h"

enum {
    SIGHT_SPAN = 2 * FOG_LONGEST_SIGHT + 1,
    /* Sight is measured in quarters of a tile. */
    SIGHT_STEPS = 4,
    LONGEST_REACH = FOG_LONGEST_SIGHT * SIGHT_STEPS
};

typedef struct {
    int16_t column, row;
    uint8_t reach;
    bool flying;
} sight_origin;

/* The square around a viewer, south row first. Bit FOG_LONGEST_SIGHT is the viewer's column. */
typedef struct {
    uint32_t rows[SIGHT_SPAN];
} sight_shape;

typedef struct {
    int32_t columns, rows;
    uint8_t *levels;
    uint16_t *trees;
    /* Bitmaps with FOG_LONGEST_SIGHT spare bits before each row: trees, and ground higher than each level. */
    size_t row_words;
    uint64_t *wooded, *above[MAP_HIGHEST_LEVEL + 1];
    sight_shape discs[LONGEST_REACH + 1];
    /* What a blocker hides in the north-east quarter, by its row and column there. */
    uint16_t shadows[FOG_LONGEST_SIGHT + 1][FOG_LONGEST_SIGHT + 1][FOG_LONGEST_SIGHT + 1];
} sight_terrain;

void sight_terrain_create(sight_terrain *terrain, const game_map *map);
void sight_terrain_free(sight_terrain *terrain);
/* Returns whether the vertex has gained its first tree or lost its last. */
bool sight_set_trees(sight_terrain *terrain, int32_t column, int32_t row, uint16_t trees);

/* The shape holds nothing outside the map. */
void sight_cast(const sight_terrain *terrain, sight_origin source, sight_shape *shape);

#endif
