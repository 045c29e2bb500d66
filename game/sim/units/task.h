/* Runs a unit through its queue of orders. */
#ifndef SIM_UNITS_TASK_H
#define SIM_UNITS_TASK_H

#include "content/unit_type.h"
#include "sim/state/order.h"
#include "sim/state/refusal.h"
#include "sim/units/approach.h"

/* Takes the place of the present order, and leaves the queue. */
void task_begin(game_world *world, sim_unit *unit, unit_order order);
/* Puts the present order back at the head of the queue, for when this one is done. */
void task_interrupt(game_world *world, sim_unit *unit, unit_order order);
/* Goes on to the next order, or stands. */
void task_finish(game_world *world, sim_unit *unit);
/* Starts the present order again from its first step. */
void task_restart(game_world *world, sim_unit *unit);
/* Each order that is dropped gives back what was paid for it. */
void task_drop_last(game_world *world, sim_unit *unit);
void task_clear_queue(game_world *world, sim_unit *unit);
/* Drops every order. */
void task_abandon(game_world *world, sim_unit *unit);

/* Tells the owner why the order ends. It returns true, as an order's step does when it is done. */
bool task_fail(game_world *world, const sim_unit *unit, refusal reason);
void task_go_to_step(game_world *world, sim_unit *unit, uint8_t step);

/* task_fail for a walk that has got stuck too often. For any other it returns false. */
static inline bool task_ends_stuck(game_world *world, sim_unit *unit, walk_state walk)
{
    return walk == WALK_STUCK && task_gives_up(unit) && task_fail(world, unit, REFUSAL_UNREACHABLE);
}

/* What the unit would give back if it dropped its orders. */
price task_deposit(const game_world *world, const sim_unit *unit);
/* The target of the present order, if it is a unit that still exists. */
sim_unit *task_target(const game_world *world, const sim_unit *unit);

#endif
