/* Heroes: experience, levels, skill points and revival. A change that is asked of any other unit does nothing. */
#ifndef SIM_UNITS_HERO_H
#define SIM_UNITS_HERO_H

#include "content/ability.h"
#include "sim/state/order.h"

/* The experience at which a level begins. */
int32_t hero_experience_for(int32_t level);
void hero_add_experience(game_world *world, sim_unit *hero, int32_t amount);
/* Only upwards. */
void hero_set_level(game_world *world, sim_unit *hero, int32_t level);
/* The points never go below zero. Returns whether they changed. */
bool hero_modify_skill_points(game_world *world, sim_unit *hero, int32_t delta);
/* The level that a Hero needs to raise the skill from `skill_level`. */
int32_t hero_level_for_skill(const ability_type *ability, int32_t skill_level);

/* At once, free, and with full life and mana. False unless it was a dead Hero. */
bool hero_revive(game_world *world, sim_unit *hero, point at, bool effect);
/* What an altar asks. */
price hero_revival_price(const game_world *world, const sim_unit *hero);
int32_t hero_revival_ticks(const game_world *world, const sim_unit *hero);

/* Shares what a death is worth among the Heroes near it who are on the killer's side. */
void hero_reward_kill(game_world *world, const sim_unit *victim, uint8_t killing_player);

#endif
