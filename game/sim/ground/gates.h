/* Way gates: where they lead, and whether one shortens a walk, for all that a player knows. */
#ifndef SIM_GROUND_GATES_H
#define SIM_GROUND_GATES_H

#include "sim/nav/spots.h"
#include "sim/state/world.h"

enum {
    /* From a unit's edge to the gate's. */
    GATE_REACH = FIXED(96)
};

typedef struct {
    /* 0 stands for no gate. */
    unit_id id;
    footprint area;
    point exit;
} known_gate;

/* A walk ends within `range` of `goal`. */
typedef struct {
    point from;
    box goal;
    fixed range;
} planned_walk;

/* Does nothing to a unit that is no way gate. */
void gate_link(game_world *world, sim_unit *way_gate, point destination);
/* `way_gate` may be NULL. */
bool gate_is_open(const game_world *world, const sim_unit *way_gate);
/* Puts the unit where the open gate leads. */
void gate_pass(game_world *world, const sim_unit *way_gate, sim_unit *unit);

/* For all that the player knows, some walk leads from the one point to within `range` of the other. */
bool player_can_walk(const game_world *world, uint8_t player, point from, point to, fixed range);
/*
 * Finds the first gate of the player's best way, if it has any. Units that set out side by side in one tick get the
 * same answer. It returns false when the tick's budget is spent. The world must have a gate network.
 */
bool gates_choose(game_world *world, uint8_t player, planned_walk walk, known_gate *first);

/* Once the rest of the world is loaded. */
void gates_restore(game_world *world);
void gates_free(game_world *world);

#endif
