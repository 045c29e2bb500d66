/* Life, mana, damage, and the gold in mines. */
#include "sim/state/vitals.h"
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "sim/combat/damage.h"
#include "sim/units/lifecycle.h"

typedef enum {
    STATE_LIFE,
    STATE_MAX_LIFE,
    STATE_MANA,
    STATE_MAX_MANA,
    STATE_COUNT
} unit_state;

static int is_alive(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushboolean(lua, unit && unit_is_alive(unit));
    return 1;
}

static int get_unit_state(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    int32_t which = check_between(lua, 2, 0, STATE_COUNT - 1);
    fixed value = unit ? (fixed[STATE_COUNT]){unit->life, unit->max_life, unit->mana, unit->max_mana}[which] : 0;
    lua_pushnumber(lua, fixed_to_real(value));
    return 1;
}

static int set_unit_state(lua_State *lua)
{
    static void (*const setters[STATE_COUNT])(game_world *, sim_unit *, fixed) = {unit_set_life, unit_set_max_life,
                                                                                  unit_set_mana, unit_set_max_mana};
    sim_unit *unit = check_unit(lua, 1);
    int32_t which = check_between(lua, 2, 0, STATE_COUNT - 1);
    fixed value = check_fixed(lua, 3);
    if (unit)
        setters[which](check_world(lua), unit, value);
    return 0;
}

/* As a spell, which armour does not lessen. */
static int unit_damage_target(lua_State *lua)
{
    sim_unit *source = check_unit(lua, 1), *target = check_unit(lua, 2);
    fixed amount = check_fixed(lua, 3);
    bool dealt = target && unit_is_alive(target);
    if (dealt && amount > 0)
        unit_damage(check_world(lua), source, target, amount, ATTACK_SPELL);
    lua_pushboolean(lua, dealt);
    return 1;
}

static int get_resource_amount(lua_State *lua)
{
    const sim_unit *mine = check_unit(lua, 1);
    lua_pushinteger(lua, mine ? mine->gold : 0);
    return 1;
}

static int set_resource_amount(lua_State *lua)
{
    game_world *world = check_world(lua);
    sim_unit *mine = check_unit(lua, 1);
    int32_t gold = check_between(lua, 2, 0, RESOURCE_LIMIT);
    luaL_argcheck(lua, !mine || type_is_mine(unit_type_of(world, mine)), 1, "the unit is not a mine");
    if (mine)
        unit_set_gold(world, mine, gold);
    return 0;
}

static const luaL_Reg functions[] = {
    {"UnitAlive", is_alive},
    {"GetUnitState", get_unit_state},
    {"SetUnitState", set_unit_state},
    {"UnitDamageTarget", unit_damage_target},
    {"GetResourceAmount", get_resource_amount},
    {"SetResourceAmount", set_resource_amount},
    {NULL, NULL},
};

static const api_constant constants[] = {
    {"UNIT_STATE_LIFE", STATE_LIFE},
    {"UNIT_STATE_MAX_LIFE", STATE_MAX_LIFE},
    {"UNIT_STATE_MANA", STATE_MANA},
    {"UNIT_STATE_MAX_MANA", STATE_MAX_MANA},
    {NULL, 0},
};

const api_subject api_vitals = {functions, constants};
