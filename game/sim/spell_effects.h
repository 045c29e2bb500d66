/* What each kind of spell does when it goes off. */
#ifndef SIM_SPELL_EFFECTS_H
#define SIM_SPELL_EFFECTS_H

#include "sim/skills.h"

typedef struct {
    sim_unit *caster;
    unit_skill skill;
    /* Set for an ability that is used on a unit. */
    sim_unit *target;
    /* The target's place, the point, or the caster's place. */
    point at;
} spell;

uint32_t spell_units_made(unit_skill skill);
/* A channelled spell takes effect once in each second. */
void spell_take_effect(game_world *world, const spell *cast);

#endif
