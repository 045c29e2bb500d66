/* A unit's numbers, from its type, attributes, upgrades and buffs. */
#ifndef SIM_STATS_H
#define SIM_STATS_H

#include "sim/internals.h"

fixed stats_base_life(const unit_type *type, int32_t level);
fixed stats_base_mana(const unit_type *type, int32_t level);
fixed stats_armour(const game_world *world, const sim_unit *unit);
fixed stats_speed(const game_world *world, const sim_unit *unit);
int32_t stats_cooldown_ticks(const game_world *world, const sim_unit *unit);
/* What is added to the dice. */
int32_t stats_damage_bonus(const game_world *world, const sim_unit *unit);
/* The sum of what the owner's upgrades of that kind give the unit. */
int32_t stats_upgrade(const game_world *world, const sim_unit *unit, upgrade_kind kind);

/* Tells the body, after anything that changes the speed. */
void stats_apply_speed(game_world *world, const sim_unit *unit);
/* One pulse's worth of life and mana. */
void stats_regenerate(game_world *world, sim_unit *unit);

#endif
