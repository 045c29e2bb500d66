/* The buffs that are on a unit. */
#ifndef SIM_STATE_BUFFS_H
#define SIM_STATE_BUFFS_H

#include "sim/state/order.h"
#include "sim/state/skills.h"

/* Buffs of one type do not add up: the stronger holds. A code that the rules lack does nothing. */
void unit_give_buff(game_world *world, sim_unit *unit, rawcode code, fixed power, int32_t ticks);
/* The buff of the skill's behaviour, if it has one. */
void skill_give_buff(game_world *world, unit_skill skill, sim_unit *unit, int32_t ticks);
/* A bit for each of the rules' buffs that shows on it now. */
uint32_t unit_buff_mask(const game_world *world, const sim_unit *unit);
bool unit_shows_buff(const game_world *world, const sim_unit *unit, rawcode code);

/* A buff that changes a unit's speed or maxima has to be ended on its tick. Any other just runs out. */
bool buffs_need_turns(const game_world *world, const sim_unit *unit);
void buffs_take_turn(game_world *world, sim_unit *unit);
/* The mask of its harmful buffs, or else of its helpful ones, without any that makes it invulnerable. */
uint32_t buffs_dispellable(const game_world *world, const sim_unit *unit, bool harmful);
void buffs_remove(game_world *world, sim_unit *unit, uint32_t mask);
/* What `buffs_held` should be. */
uint32_t buffs_find_held(const game_world *world, const sim_unit *unit);

#endif
