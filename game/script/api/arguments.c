#include "script/api/arguments.h"

#include "base/text.h"
#include "base/utf8.h"
#include "content/warcraft/formats/markup.h"

#include <math.h>
#include <string.h>

enum {
    /* What a call into the simulation costs, in instructions. */
    WORLD_CALL_COST = 10,
    LONGEST_DURATION_S = 7 * 24 * 60 * 60
};

game_world *check_world(lua_State *lua)
{
    game_world *world = script_of(lua)->world;
    if (!world)
        sandbox_fail(lua, "the match has not started yet; call this from main or a handler");
    sandbox_charge(lua, WORLD_CALL_COST);
    return world;
}

sim_unit *check_unit(lua_State *lua, int index)
{
    return world_unit(check_world(lua), handle_check(lua, index, HANDLE_UNIT));
}

sim_item *check_item(lua_State *lua, int index)
{
    return lua_isnil(lua, index) ? NULL : world_item(check_world(lua), handle_check(lua, index, HANDLE_ITEM));
}

uint8_t check_player(lua_State *lua, int index)
{
    return (uint8_t)handle_check(lua, index, HANDLE_PLAYER);
}

int32_t check_audience(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? SCRIPT_ALL_PLAYERS : check_player(lua, index);
}

bool check_boolean(lua_State *lua, int index)
{
    luaL_checktype(lua, index, LUA_TBOOLEAN);
    return lua_toboolean(lua, index);
}

bool optional_boolean(lua_State *lua, int index, bool otherwise)
{
    return lua_isnoneornil(lua, index) ? otherwise : check_boolean(lua, index);
}

int32_t check_between(lua_State *lua, int index, int32_t low, int32_t high)
{
    lua_Integer value = luaL_checkinteger(lua, index);
    if (value < low || value > high)
        luaL_argerror(lua, index, lua_pushfstring(lua, "%I is not from %d to %d", value, low, high));
    return (int32_t)value;
}

double check_real(lua_State *lua, int index)
{
    double value = luaL_checknumber(lua, index);
    luaL_argcheck(lua, isfinite(value), index, "the number is not finite");
    return value;
}

fixed check_fixed(lua_State *lua, int index)
{
    return fixed_from_real(check_real(lua, index));
}

point check_point(lua_State *lua, int index)
{
    const game_map *map = check_world(lua)->map;
    fixed x = check_fixed(lua, index);
    return map_clamp(map, (point){x, check_fixed(lua, index + 1)});
}

fixed check_radius(lua_State *lua, int index)
{
    fixed radius = check_fixed(lua, index);
    luaL_argcheck(lua, radius >= 0, index, "the radius is negative");
    return min_i32(radius, FIXED(MAP_REACH));
}

angle optional_angle(lua_State *lua, int index, int32_t otherwise)
{
    bool given = !lua_isnoneornil(lua, index);
    return angle_from_degrees(given ? (int32_t)lround(fmod(check_real(lua, index), 360)) : otherwise);
}

uint32_t optional_duration_ms(lua_State *lua, int index, uint32_t otherwise)
{
    if (lua_isnoneornil(lua, index))
        return otherwise;
    double seconds = check_real(lua, index);
    luaL_argcheck(lua, seconds >= 0 && seconds <= (double)LONGEST_DURATION_S, index,
                  "the time is negative or over a week");
    return (uint32_t)lround(seconds * 1000);
}

rawcode check_rawcode(lua_State *lua, int index)
{
    rawcode code = 0;
    if (lua_type(lua, index) == LUA_TSTRING) {
        luaL_argcheck(lua, rawcode_parse(lua_tostring(lua, index), &code), index, "a rawcode has four characters");
        return code;
    }
    return (rawcode)check_between(lua, index, 0, INT32_MAX);
}

const unit_type *check_unit_type(lua_State *lua, int index, const game_rules *rules)
{
    rawcode code = check_rawcode(lua, index);
    const unit_type *type = rules_type(rules, code);
    if (!type)
        sandbox_fail(lua, "there is no unit type \"%s\"", rawcode_name(code).text);
    return type;
}

rawcode check_item_type(lua_State *lua, int index, const game_rules *rules)
{
    rawcode code = check_rawcode(lua, index);
    if (!rules || rules_item(rules, code))
        return code;
    const item_type *stand_in = rules_item(rules, ITEM_STAND_IN);
    if (!stand_in)
        sandbox_fail(lua, "there is no item \"%s\"", rawcode_name(code).text);
    const script_host *host = &script_of(lua)->requests.host;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "unknown items");
    if (lua_rawgeti(lua, -1, code) == LUA_TNIL && host->print) {
        luaL_where(lua, 1);
        host->print(host->context,
                    lua_pushfstring(lua, "%sstand-in: %s for %s", lua_tostring(lua, -1), stand_in->face.name,
                                    rawcode_name(code).text),
                    false);
        lua_pop(lua, 2);
    }
    lua_pushboolean(lua, true);
    lua_rawseti(lua, -3, code);
    lua_pop(lua, 2);
    return ITEM_STAND_IN;
}

const ability_type *check_ability(lua_State *lua, int index)
{
    rawcode code = check_rawcode(lua, index);
    const ability_type *ability = rules_ability(check_world(lua)->rules, code);
    if (!ability)
        sandbox_fail(lua, "there is no ability \"%s\"", rawcode_name(code).text);
    return ability;
}

const char *check_text(lua_State *lua, int index)
{
    size_t size = 0;
    const char *text = luaL_checklstring(lua, index, &size);
    sandbox_charge(lua, (int64_t)size);
    luaL_Buffer clean;
    luaL_buffinit(lua, &clean);
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = utf8_decode(text + at, &character);
        if (length && (character >= ' ' || character == '\n' || character == '\t'))
            luaL_addlstring(&clean, text + at, length);
        else if (character != '\r')
            luaL_addchar(&clean, '?');
        at += length ? length : 1;
    }
    luaL_pushresult(&clean);
    lua_replace(lua, index);
    return lua_tostring(lua, index);
}

void copy_text_argument(lua_State *lua, int index, char *text, size_t capacity)
{
    markup_strip(text, capacity, check_text(lua, index));
}

int push_refusal(lua_State *lua, refusal reason)
{
    lua_pushboolean(lua, reason == REFUSAL_NONE);
    if (reason == REFUSAL_NONE)
        return 1;
    lua_pushstring(lua, refusal_text(reason));
    return 2;
}

void push_unit(lua_State *lua, unit_id id)
{
    if (id)
        handle_push(lua, HANDLE_UNIT, id);
    else
        lua_pushnil(lua);
}
