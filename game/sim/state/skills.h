/* The abilities that a unit has. */
#ifndef SIM_STATE_SKILLS_H
#define SIM_STATE_SKILLS_H

#include "sim/state/unit.h"
#include "sim/state/world.h"

enum {
    SKILL_LIMIT = UNIT_ABILITY_LIMIT + INVENTORY_SIZE
};

/* An ability that a unit has learned, or that an item gives it. `type` is NULL if it has none. */
typedef struct {
    const ability_type *type;
    /* The index into the type's arrays. */
    int32_t rank;
    bool switched_on, ready;
    /* The item that gives it, or 0. */
    item_id item;
} unit_skill;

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

static inline fixed skill_range(unit_skill skill)
{
    return skill.type->range[skill.rank];
}

static inline fixed skill_area(unit_skill skill)
{
    return skill.type->area[skill.rank];
}

static inline int32_t skill_duration(unit_skill skill)
{
    return skill.type->duration_ticks[skill.rank];
}

/* NULL if it lacks the ability. A Hero has its skills from the start, at level 0. */
const unit_ability *unit_find_ability(const sim_unit *unit, rawcode code);
/* NULL if the unit lacks it. */
unit_ability *skill_entry(sim_unit *unit, rawcode code);
unit_skill skill_of_code(const game_world *world, const sim_unit *unit, rawcode code);
/* `item` may be NULL. One that the unit does not hold gives no skill. */
unit_skill item_skill(const game_world *world, const sim_unit *unit, const sim_item *item);
/* What a cast or the use of an item calls on. */
unit_skill skill_of_order(const game_world *world, const sim_unit *unit, order_kind kind, rawcode code);
/* Writes the unit's own skills and then those of its items, and returns how many. */
size_t skills_list(const game_world *world, const sim_unit *unit, unit_skill skills[SKILL_LIMIT]);
/* The first that it has. */
unit_skill skill_of_trigger(const game_world *world, const sim_unit *unit, ability_trigger trigger);

/* Each returns whether anything changed. */
bool unit_add_ability(game_world *world, sim_unit *unit, rawcode code);
bool unit_remove_ability(game_world *world, sim_unit *unit, rawcode code);
/* Gives the unit its type's abilities, and takes away those that only `former` had. `former` may be NULL. */
void skills_fit_type(game_world *world, sim_unit *unit, const unit_type *former);

#endif
