/* The steps that many orders share: walking up to something, and turning to it. */
#ifndef SIM_UNITS_APPROACH_H
#define SIM_UNITS_APPROACH_H

#include "sim/nav/grid.h"
#include "sim/state/order.h"

typedef enum {
    WALK_UNDER_WAY,
    WALK_THERE,
    WALK_STUCK
} walk_state;

/* Call one of these on every tick of a walk. A range runs from edge to edge. */
walk_state task_walk_to_point(game_world *world, sim_unit *unit, point to, fixed range);
walk_state task_walk_to_unit(game_world *world, sim_unit *unit, const sim_unit *target, fixed range);
walk_state task_walk_to_footprint(game_world *world, sim_unit *unit, footprint area, fixed range);
/* Counts a walk that got stuck, and says whether it has happened too often to try again. */
bool task_gives_up(sim_unit *unit);
void task_halt(game_world *world, sim_unit *unit);
void task_face(game_world *world, sim_unit *unit, point target);

#endif
