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

/* Call one of these on every tick of a walk, which takes any way gate that shortens it. A range is between edges. */
walk_state task_walk_to_point(game_world *world, sim_unit *unit, point to, fixed range);
walk_state task_walk_to_unit(game_world *world, sim_unit *unit, const sim_unit *target, fixed range);
walk_state task_walk_to_footprint(game_world *world, sim_unit *unit, footprint area, fixed range);
/*
 * While the target is a building that the unit's owner only remembers, this walks to its place, alike whether or not it
 * still stands. WALK_THERE means that the order may now go by the truth.
 */
walk_state task_seek_building(game_world *world, sim_unit *unit, order_target target);
/* Counts a walk that got stuck, and says whether it has happened too often to try again. */
bool task_gives_up(sim_unit *unit);
void task_halt(game_world *world, sim_unit *unit);
void task_face(game_world *world, sim_unit *unit, point target);

#endif
