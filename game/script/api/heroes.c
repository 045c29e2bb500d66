/* Heroes and abilities. */
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "sim/orders/give.h"
#include "sim/state/skills.h"
#include "sim/units/hero.h"

enum {
    MOST_AT_ONCE = 1000000
};

static int revive_hero(lua_State *lua)
{
    sim_unit *hero = check_unit(lua, 1);
    point at = check_point(lua, 2);
    bool effect = optional_boolean(lua, 4, false);
    lua_pushboolean(lua, hero && hero_revive(check_world(lua), hero, at, effect));
    return 1;
}

static hero_state check_hero_state(lua_State *lua)
{
    const sim_unit *hero = check_unit(lua, 1);
    return hero ? hero->hero : (hero_state){0};
}

static int get_hero_level(lua_State *lua)
{
    lua_pushinteger(lua, check_hero_state(lua).level);
    return 1;
}

static int get_hero_experience(lua_State *lua)
{
    lua_pushinteger(lua, check_hero_state(lua).experience);
    return 1;
}

static int get_hero_skill_points(lua_State *lua)
{
    lua_pushinteger(lua, check_hero_state(lua).skill_points);
    return 1;
}

static int set_hero_level(lua_State *lua)
{
    sim_unit *hero = check_unit(lua, 1);
    int32_t level = check_between(lua, 2, 1, HERO_LEVEL_LIMIT);
    if (hero)
        hero_set_level(check_world(lua), hero, level);
    return 0;
}

static int add_hero_experience(lua_State *lua)
{
    sim_unit *hero = check_unit(lua, 1);
    int32_t amount = check_between(lua, 2, 0, MOST_AT_ONCE);
    if (hero)
        hero_add_experience(check_world(lua), hero, amount);
    return 0;
}

static int modify_skill_points(lua_State *lua)
{
    sim_unit *hero = check_unit(lua, 1);
    int32_t delta = check_between(lua, 2, -MOST_AT_ONCE, MOST_AT_ONCE);
    lua_pushboolean(lua, hero && hero_modify_skill_points(check_world(lua), hero, delta));
    return 1;
}

static int select_hero_skill(lua_State *lua)
{
    sim_unit *hero = check_unit(lua, 1);
    unit_order order = {.kind = ORDER_LEARN, .code = check_ability(lua, 2)->code};
    lua_pushboolean(lua, hero && order_give(check_world(lua), hero, order, false) == REFUSAL_NONE);
    return 1;
}

static int add_ability(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    rawcode code = check_ability(lua, 2)->code;
    lua_pushboolean(lua, unit && unit_add_ability(check_world(lua), unit, code));
    return 1;
}

static int remove_ability(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    rawcode code = check_ability(lua, 2)->code;
    lua_pushboolean(lua, unit && unit_remove_ability(check_world(lua), unit, code));
    return 1;
}

static int get_ability_level(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    rawcode code = check_ability(lua, 2)->code;
    const unit_ability *ability = unit ? unit_find_ability(unit, code) : NULL;
    lua_pushinteger(lua, ability ? ability->level : 0);
    return 1;
}

static const luaL_Reg functions[] = {
    {"ReviveHero", revive_hero},
    {"GetHeroLevel", get_hero_level},
    {"SetHeroLevel", set_hero_level},
    {"GetHeroXP", get_hero_experience},
    {"AddHeroXP", add_hero_experience},
    {"GetHeroSkillPoints", get_hero_skill_points},
    {"UnitModifySkillPoints", modify_skill_points},
    {"SelectHeroSkill", select_hero_skill},
    {"UnitAddAbility", add_ability},
    {"UnitRemoveAbility", remove_ability},
    {"GetUnitAbilityLevel", get_ability_level},
    {NULL, NULL},
};

const api_subject api_heroes = {functions, NULL};
