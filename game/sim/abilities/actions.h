/* What a spell does when it goes off: one function for each Action that a behaviour can name. */
#ifndef SIM_ABILITIES_ACTIONS_H
#define SIM_ABILITIES_ACTIONS_H

#include "content/rules.h"
#include "sim/state/order.h"
#include "sim/state/skills.h"

typedef struct {
    sim_unit *caster;
    unit_skill skill;
    /* Set for an ability that is used on a unit. */
    sim_unit *target;
    /* The target's place, the point, or the caster's place. */
    point at;
} spell;

/* A channelled spell takes effect once in each second. */
void spell_take_effect(game_world *world, const spell *cast);
/* The point at which a delayed spell will take effect. */
point spell_place(const game_world *world, const spell *cast);
/* What the action itself needs, such as room for what it summons. */
refusal spell_check_action(const game_world *world, const sim_unit *caster, unit_skill skill);
/* Refuses rules that name an action, a buff or an ability that there is not. */
bool actions_check_rules(const game_rules *rules, error_message *error);

#endif
