/* Whom an ability may be used on, by the Targets of its behaviour. */
#ifndef SIM_ABILITIES_TARGETS_H
#define SIM_ABILITIES_TARGETS_H

#include "content/map.h"
#include "sim/state/order.h"
#include "sim/state/refusal.h"
#include "sim/state/skills.h"

/* For an ability that is used on a unit. */
refusal spell_check_target(const game_world *world, const sim_unit *caster, unit_skill skill, const sim_unit *target);
/* The owners among whom the skill's targets are. */
player_mask spell_target_owners(const game_world *world, const sim_unit *caster, unit_skill skill);

#endif
