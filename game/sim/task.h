/* Runs a unit through its queue of orders, and has the steps that many orders share. */
#ifndef SIM_TASK_H
#define SIM_TASK_H

#include "sim/internals.h"

typedef enum {
    WALK_UNDER_WAY,
    WALK_THERE,
    WALK_STUCK
} walk_state;

/* Takes the place of the present order, and leaves the queue. */
void task_begin(game_world *world, sim_unit *unit, unit_order order);
/* Puts the present order back at the head of the queue, for when this one is done. */
void task_interrupt(game_world *world, sim_unit *unit, unit_order order);
/* Goes on to the next order, or stands. */
void task_finish(game_world *world, sim_unit *unit);
/* Starts the present order again from its first step. */
void task_restart(game_world *world, sim_unit *unit);
/* Each order that is dropped gives back what was paid for it. */
void task_clear_queue(game_world *world, sim_unit *unit);
/* Drops every order. */
void task_abandon(game_world *world, sim_unit *unit);
/* Tells the owner why the order ends. It returns true, as an order's step does when it is done. */
bool task_fail(game_world *world, const sim_unit *unit, refusal reason);
void task_go_to_step(game_world *world, sim_unit *unit, uint8_t step);

/* Call one of these on every tick of a walk. A range runs from edge to edge. */
walk_state task_walk_to_point(game_world *world, sim_unit *unit, point to, fixed range);
walk_state task_walk_to_unit(game_world *world, sim_unit *unit, const sim_unit *target, fixed range);
walk_state task_walk_to_footprint(game_world *world, sim_unit *unit, footprint area, fixed range);
/* Counts a walk that got stuck, and says whether it has happened too often to try again. */
bool task_gives_up(sim_unit *unit);
void task_halt(game_world *world, sim_unit *unit);
void task_face(game_world *world, sim_unit *unit, point target);
/* Sets the activity, unless it is that already. */
void task_show(const game_world *world, sim_unit *unit, unit_activity activity);

/* What the unit would give back if it dropped its orders. */
price task_deposit(const game_world *world, const sim_unit *unit);
/* The target of the present order, if it is a unit that still exists. */
sim_unit *task_target(const game_world *world, const sim_unit *unit);
fixed unit_gap(const game_world *world, const sim_unit *unit, const sim_unit *other);

#endif
