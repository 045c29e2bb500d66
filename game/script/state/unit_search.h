/* Finds units in order of creation, which unlike the simulation's own order is the same after a saved game is loaded.
 */
#ifndef SCRIPT_STATE_UNIT_SEARCH_H
#define SCRIPT_STATE_UNIT_SEARCH_H

#include "sim/state/world.h"

/* The caller frees `ids`. */
typedef struct {
    unit_id *ids;
    size_t count;
} unit_set;

/* Those that are present, with their edge inside the circle. */
unit_set units_in_circle(const game_world *world, point centre, fixed radius);
/* The living ones, and dead Heroes. */
unit_set units_of_player(const game_world *world, uint8_t player);

#endif
