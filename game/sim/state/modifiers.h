/* Adds up the modifiers that a unit has from its buffs, its owner's upgrades, its items and its power-ups. */
#ifndef SIM_STATE_MODIFIERS_H
#define SIM_STATE_MODIFIERS_H

#include "content/modifier.h"
#include "sim/state/order.h"

/* Finds which of the rules' buffs, upgrades and items affect each stat. */
void modifiers_index(game_world *world);
/* If not, every sum is 0. */
bool unit_may_be_modified(const game_world *world, const sim_unit *unit);
/* The sum of all that modifies the stat. */
fixed unit_modifier(const game_world *world, const sim_unit *unit, stat_kind stat);
/* For a stat that holds or does not. */
bool unit_is_under(const game_world *world, const sim_unit *unit, stat_kind stat);

#endif
