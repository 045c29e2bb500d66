/* Changes a unit's life and mana. */
#ifndef SIM_STATE_VITALS_H
#define SIM_STATE_VITALS_H

#include "sim/state/order.h"

/* Each clamps its value, never kills, and leaves the dead alone. */
void unit_heal(game_world *world, sim_unit *unit, fixed amount);
void unit_set_mana(game_world *world, sim_unit *unit, fixed mana);
void unit_set_max_life(game_world *world, sim_unit *unit, fixed max_life);
void unit_set_max_mana(game_world *world, sim_unit *unit, fixed max_mana);

#endif
