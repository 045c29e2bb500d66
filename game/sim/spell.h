/* Casting: who may be a target, walking into range, paying, and channelling. */
#ifndef SIM_SPELL_H
#define SIM_SPELL_H

#include "sim/skills.h"

/* Cooldown, mana, and room for what it would summon. */
refusal spell_check_ready(const game_world *world, const sim_unit *caster, unit_skill skill);
/* For an ability that is used on a unit. */
refusal spell_check_target(const game_world *world, const sim_unit *caster, unit_skill skill, const sim_unit *target);

/* One tick of the order. True when it is done. */
bool spell_cast(game_world *world, sim_unit *caster);
/* Whether the unit has paid for a spell that it must now keep up. */
bool spell_is_channelled(const sim_unit *caster);
/* Auras, and abilities that are set to autocast. */
void spell_pulse(game_world *world, sim_unit *unit);

#endif
