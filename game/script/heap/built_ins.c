#include "script/heap/built_ins.h"

#include "script/sandbox/key_order.h"

#include <lauxlib.h>
#include <string.h>

/* Tables in the registry. */
#define NAMES "built-in names"
#define VALUES "built-in values"
#define ORIGINALS "built-in originals"

/* Functions that no table holds, but that a script can get from a call. Saved games hold these names. */
static const char unlisted_functions[] =
    "return {ipairs = ipairs({}), codes = utf8.codes(''), lax_codes = utf8.codes('', true)}";

static bool push_recorded(lua_State *lua, const char *record, int key)
{
    lua_pushvalue(lua, key);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, record);
    lua_insert(lua, -2);
    bool found = lua_rawget(lua, -2) != LUA_TNIL;
    lua_remove(lua, -2);
    return found;
}

static void set_recorded(lua_State *lua, const char *record, int key, int value)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, record);
    lua_pushvalue(lua, key);
    lua_pushvalue(lua, value);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

bool built_in_push_name(lua_State *lua, int value)
{
    return push_recorded(lua, NAMES, value);
}

bool built_in_push_value(lua_State *lua, int name)
{
    return push_recorded(lua, VALUES, name);
}

bool built_in_push_original(lua_State *lua, int table)
{
    return push_recorded(lua, ORIGINALS, table);
}

static void record_value(lua_State *lua, const char *name);

static void record_members(lua_State *lua, int table, const char *table_name)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    int original = lua_gettop(lua);
    set_recorded(lua, ORIGINALS, table, original);
    uint32_t count = keys_push_ordered(lua, table, key_check);
    for (uint32_t i = 1; i <= count; i++, lua_settop(lua, original + 1)) {
        lua_rawgeti(lua, original + 1, i);
        const char *key = lua_tostring(lua, -1);
        const char *name = strcmp(table_name, LUA_GNAME) == 0 ? key : lua_pushfstring(lua, "%s.%s", table_name, key);
        lua_getfield(lua, table, key);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, original, key);
        if (lua_istable(lua, -1) || lua_isfunction(lua, -1))
            record_value(lua, name);
    }
}

/* Pops the value. One with several names is saved under the first. */
static void record_value(lua_State *lua, const char *name)
{
    int value = lua_gettop(lua);
    lua_pushstring(lua, name);
    set_recorded(lua, VALUES, value + 1, value);
    if (!built_in_push_name(lua, value)) {
        set_recorded(lua, NAMES, value, value + 1);
        if (lua_istable(lua, value))
            record_members(lua, value, name);
    }
    lua_settop(lua, value - 1);
}

void built_ins_record(lua_State *lua)
{
    lua_pushglobaltable(lua);
    record_value(lua, LUA_GNAME);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    record_value(lua, "string metatable");
    lua_pop(lua, 1);
    if (luaL_loadstring(lua, unlisted_functions) != LUA_OK)
        lua_error(lua);
    lua_call(lua, 0, 1);
    record_value(lua, "iterators");
}
