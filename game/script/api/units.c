/* Units: creation, removal, place and owner. */
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "sim/units/lifecycle.h"

enum {
    /* The search for a free place, in instructions. */
    PLACING_COST = 200
};

static int create_unit(lua_State *lua)
{
    game_world *world = check_world(lua);
    uint8_t owner = check_player(lua, 1);
    rawcode type = check_unit_type(lua, 2, world->rules)->code;
    point at = check_point(lua, 3);
    angle facing = optional_angle(lua, 5, DEFAULT_FACING);
    sandbox_charge(lua, PLACING_COST);
    const sim_unit *unit = unit_create(world, owner, type, at, facing);
    if (!unit)
        sandbox_fail(lua, "the world is full: it holds at most %d units", UNIT_LIMIT);
    push_unit(lua, unit->id);
    return 1;
}

static int replace_unit(lua_State *lua)
{
    game_world *world = check_world(lua);
    sim_unit *unit = check_unit(lua, 1);
    rawcode type = check_unit_type(lua, 2, world->rules)->code;
    sandbox_charge(lua, PLACING_COST);
    const sim_unit *successor = unit ? unit_replace(world, unit, type) : NULL;
    push_unit(lua, successor ? successor->id : 0);
    return 1;
}

static int kill_unit(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    if (unit && unit_is_alive(unit))
        unit_kill(check_world(lua), unit, NULL);
    return 0;
}

static int remove_unit(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    if (unit)
        unit_remove(check_world(lua), unit);
    return 0;
}

static int show_unit(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    bool shown = check_boolean(lua, 2);
    if (unit)
        unit_show(check_world(lua), unit, shown);
    return 0;
}

static int set_flag(lua_State *lua, unit_flag flag, bool inverted)
{
    sim_unit *unit = check_unit(lua, 1);
    bool on = check_boolean(lua, 2) != inverted;
    if (unit)
        unit_set_flag(check_world(lua), unit, flag, on);
    return 0;
}

static int set_unit_invulnerable(lua_State *lua)
{
    return set_flag(lua, UNIT_INVULNERABLE, false);
}

static int pause_unit(lua_State *lua)
{
    return set_flag(lua, UNIT_PAUSED, false);
}

static int set_unit_selectable(lua_State *lua)
{
    return set_flag(lua, UNIT_UNSELECTABLE, true);
}

static point check_position(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    return unit ? unit_position(check_world(lua), unit) : (point){0};
}

static int get_unit_x(lua_State *lua)
{
    lua_pushnumber(lua, fixed_to_real(check_position(lua).x));
    return 1;
}

static int get_unit_y(lua_State *lua)
{
    lua_pushnumber(lua, fixed_to_real(check_position(lua).y));
    return 1;
}

static int set_unit_position(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    point at = check_point(lua, 2);
    sandbox_charge(lua, PLACING_COST);
    if (unit)
        unit_teleport(check_world(lua), unit, at);
    return 0;
}

static int get_unit_facing(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushnumber(lua, unit ? unit_facing(check_world(lua), unit) * 360.0 / (lua_Number)FULL_TURN : 0);
    return 1;
}

static int set_unit_facing(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    check_real(lua, 2);
    if (unit)
        unit_set_facing(check_world(lua), unit, optional_angle(lua, 2, 0));
    return 0;
}

static int get_owning_player(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    if (unit)
        handle_push(lua, HANDLE_PLAYER, unit->owner);
    else
        lua_pushnil(lua);
    return 1;
}

static int set_unit_owner(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    uint8_t owner = check_player(lua, 2);
    bool recolour = optional_boolean(lua, 3, true);
    if (unit)
        unit_set_owner(check_world(lua), unit, owner, recolour);
    return 0;
}

static int get_unit_type_id(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushinteger(lua, unit ? unit_type_of(check_world(lua), unit)->code : 0);
    return 1;
}

static const luaL_Reg functions[] = {
    {"CreateUnit", create_unit},
    {"ReplaceUnitBJ", replace_unit},
    {"KillUnit", kill_unit},
    {"RemoveUnit", remove_unit},
    {"ShowUnit", show_unit},
    {"SetUnitInvulnerable", set_unit_invulnerable},
    {"PauseUnit", pause_unit},
    {"SetUnitSelectable", set_unit_selectable},
    {"GetUnitX", get_unit_x},
    {"GetUnitY", get_unit_y},
    {"SetUnitPosition", set_unit_position},
    {"GetUnitFacing", get_unit_facing},
    {"SetUnitFacing", set_unit_facing},
    {"GetOwningPlayer", get_owning_player},
    {"SetUnitOwner", set_unit_owner},
    {"GetUnitTypeId", get_unit_type_id},
    {NULL, NULL},
};

const api_subject api_units = {functions, NULL};
