/* The abilities that a unit has, and the buffs that are on it. */
#ifndef SIM_SKILLS_H
#define SIM_SKILLS_H

#include "sim/internals.h"

/* An ability that a unit has learned. `type` is NULL if it has none. */
typedef struct {
    const ability_type *type;
    /* The index into the type's arrays. */
    int32_t rank;
    bool switched_on, ready;
} unit_skill;

unit_skill skill_of_code(const game_world *world, const sim_unit *unit, rawcode code);
unit_skill skill_of_kind(const game_world *world, const sim_unit *unit, ability_kind kind);
/* NULL if the unit lacks it. */
unit_ability *skill_entry(sim_unit *unit, rawcode code);
/* Gives the unit its type's abilities, and takes away those that only `former` had. `former` may be NULL. */
void skills_fit_type(game_world *world, sim_unit *unit, const unit_type *former);

static inline fixed skill_power(unit_skill skill)
{
    return skill.type->power[skill.rank];
}

static inline fixed skill_extra(unit_skill skill)
{
    return skill.type->extra[skill.rank];
}

static inline fixed skill_mana(unit_skill skill)
{
    return FIXED(skill.type->mana[skill.rank]);
}

static inline bool unit_has_buff(const game_world *world, const sim_unit *unit, buff_kind buff)
{
    return unit->buffs[buff].end_tick > world->tick;
}

static inline fixed unit_buff_power(const game_world *world, const sim_unit *unit, buff_kind buff)
{
    return unit_has_buff(world, unit, buff) ? unit->buffs[buff].power : 0;
}

/* Buffs of one kind do not add up: the stronger holds. */
void unit_give_buff(game_world *world, sim_unit *unit, buff_kind buff, fixed power, int32_t ticks);

#endif
