/* Questions about units: which there are, and what they are. */
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "script/state/unit_search.h"
#include "sim/state/idleness.h"

#include <stdlib.h>

typedef enum {
    KIND_HERO,
    KIND_STRUCTURE,
    KIND_PEON,
    KIND_FLYING,
    KIND_COUNT
} unit_kind;

static int push_units(lua_State *lua)
{
    const unit_set *set = lua_touserdata(lua, 1);
    lua_createtable(lua, (int)set->count, 0);
    for (size_t i = 0; i < set->count; i++) {
        push_unit(lua, set->ids[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    sandbox_charge(lua, (int64_t)set->count);
    return 1;
}

/* An error on the way must not leak the set. */
static int return_and_free(lua_State *lua, unit_set set)
{
    lua_pushcfunction(lua, push_units);
    lua_pushlightuserdata(lua, &set);
    int status = lua_pcall(lua, 1, 1, 0);
    free(set.ids);
    return status == LUA_OK ? 1 : lua_error(lua);
}

static int get_units_in_range(lua_State *lua)
{
    point centre = check_point(lua, 1);
    return return_and_free(lua, units_in_circle(check_world(lua), centre, check_radius(lua, 3)));
}

static int get_units_of_player(lua_State *lua)
{
    const game_world *world = check_world(lua);
    sandbox_charge(lua, world->slot_count);
    return return_and_free(lua, units_of_player(world, check_player(lua, 1)));
}

static int get_selected_units(lua_State *lua)
{
    check_world(lua);
    const script_host *host = &script_of(lua)->requests.host;
    uint8_t player = check_player(lua, 1);
    unit_set set = {0};
    if (host->selection && player < PLAYER_SLOTS)
        set.ids = host->selection(host->context, player, &set.count);
    return return_and_free(lua, set);
}

static int is_unit_type(lua_State *lua)
{
    const game_world *world = check_world(lua);
    const sim_unit *unit = check_unit(lua, 1);
    int32_t kind = check_between(lua, 2, 0, KIND_COUNT - 1);
    const unit_type *type = unit ? unit_type_of(world, unit) : NULL;
    lua_pushboolean(lua, type && (bool[KIND_COUNT]){type_is_hero(type), type->building, unit_is_worker(world, unit),
                                                    type->flies}[kind]);
    return 1;
}

static int is_unit_idle(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushboolean(lua, unit && unit_is_idle(check_world(lua), unit));
    return 1;
}

static int is_unit_visible(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    uint8_t player = check_player(lua, 2);
    lua_pushboolean(lua, unit && unit_is_seen_by(check_world(lua), unit, player));
    return 1;
}

static int is_unit_hidden(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushboolean(lua, unit && unit_has(unit, UNIT_HIDDEN));
    return 1;
}

static int is_unit_loaded(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushboolean(lua, unit && unit_has(unit, UNIT_IN_TRANSPORT));
    return 1;
}

static int get_unit_name(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushstring(lua, unit ? unit_type_of(check_world(lua), unit)->face.name : NULL);
    return 1;
}

static const luaL_Reg functions[] = {
    {"GetUnitsInRange", get_units_in_range},
    {"GetUnitsOfPlayer", get_units_of_player},
    {"GetSelectedUnits", get_selected_units},
    {"IsUnitType", is_unit_type},
    {"IsUnitIdle", is_unit_idle},
    {"IsUnitVisible", is_unit_visible},
    {"IsUnitHidden", is_unit_hidden},
    {"IsUnitLoaded", is_unit_loaded},
    {"GetUnitName", get_unit_name},
    {NULL, NULL},
};

static const api_constant constants[] = {
    {"UNIT_TYPE_HERO", KIND_HERO},
    {"UNIT_TYPE_STRUCTURE", KIND_STRUCTURE},
    {"UNIT_TYPE_PEON", KIND_PEON},
    {"UNIT_TYPE_FLYING", KIND_FLYING},
    {NULL, 0},
};

const api_subject api_queries = {functions, constants};
