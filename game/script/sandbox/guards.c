#include "script/sandbox/guards.h"

#include "base/memory.h"
#include "script/sandbox/lists.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/traversal.h"
#include "script/sandbox/value_text.h"
#include "script/sandbox/watcher.h"

#include <lualib.h>
#include <string.h>

enum {
    CHARACTERS_PER_INSTRUCTION = 16
};

/* Each returns what the call costs in instructions, or raises an error. */
typedef int64_t guard(lua_State *lua);

static int64_t guard_repeat(lua_State *lua)
{
    size_t size = 0, separator = 0;
    luaL_checklstring(lua, 1, &size);
    luaL_optlstring(lua, 3, "", &separator);
    lua_Integer count = luaL_checkinteger(lua, 2);
    if ((double)count * (double)(size + separator ? size + separator : 1) > SANDBOX_MEMORY_MB << 20)
        sandbox_fail(lua, "string.rep would pass the memory limit of %d MB", SANDBOX_MEMORY_MB);
    return count > 0 ? count / CHARACTERS_PER_INSTRUCTION : 0;
}

/* Addresses differ from run to run, so none may reach a script. */
static int64_t guard_format(lua_State *lua)
{
    size_t size = 0;
    const char *format = luaL_checklstring(lua, 1, &size);
    for (size_t at = 0; at < size; at++) {
        if (format[at] != '%')
            continue;
        at += 1 + strspn(format + at + 1, "-+ #.0123456789");
        luaL_argcheck(lua, format[at] != 'p', 1, "%p is not available");
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_type(lua, i) == LUA_TLIGHTUSERDATA || lua_type(lua, i) >= LUA_TTABLE) {
            value_push_text(lua, i);
            lua_replace(lua, i);
        }
    }
    return (int64_t)size / CHARACTERS_PER_INSTRUCTION;
}

static int64_t guard_move(lua_State *lua)
{
    return list_span(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
}

/* Fills in the range's end, since a __len could give one length here and another to the function itself. */
static int64_t range_cost(lua_State *lua, int first)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, first + 1);
    if (lua_isnil(lua, first + 1)) {
        lua_pushinteger(lua, luaL_len(lua, 1));
        lua_replace(lua, first + 1);
    }
    return list_span(lua, luaL_optinteger(lua, first, 1), luaL_checkinteger(lua, first + 1));
}

static int64_t guard_concat(lua_State *lua)
{
    return range_cost(lua, 3);
}

static int64_t guard_unpack(lua_State *lua)
{
    return range_cost(lua, 2);
}

static int64_t guard_raw_set(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 2);
    if (!lua_isnoneornil(lua, 3))
        traversal_note_key(lua, 1, 2);
    return 0;
}

/* A finaliser runs with no hook, and both it and a weak table depend on when memory happens to be collected. */
static int64_t guard_metatable(lua_State *lua)
{
    static const char *const refused[] = {"__gc", "__mode"};
    /* Lua would look for this in the watcher. */
    if (lua_istable(lua, 1) && watcher_push_metafield(lua, 1, "__metatable"))
        sandbox_fail(lua, "cannot change a protected metatable");
    for (size_t i = 0; lua_istable(lua, 2) && i < COUNT_OF(refused); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            sandbox_fail(lua, "%s is not available to map scripts", refused[i]);
        lua_pop(lua, 1);
    }
    return 0;
}

static const struct {
    const char *library, *name;
    guard *check;
} guards[] = {
    {LUA_STRLIBNAME, "rep", guard_repeat},        {LUA_STRLIBNAME, "format", guard_format},
    {LUA_TABLIBNAME, "move", guard_move},         {LUA_TABLIBNAME, "concat", guard_concat},
    {LUA_TABLIBNAME, "unpack", guard_unpack},     {LUA_GNAME, "rawset", guard_raw_set},
    {LUA_GNAME, "setmetatable", guard_metatable},
};

/* The original runs in this same frame, so that its errors keep the function's name and the script's line. */
static int call_guarded(lua_State *lua)
{
    sandbox_charge(lua, guards[lua_tointeger(lua, lua_upvalueindex(2))].check(lua));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void guards_install(lua_State *lua)
{
    for (size_t i = 0; i < COUNT_OF(guards); i++) {
        lua_getglobal(lua, guards[i].library);
        lua_getfield(lua, -1, guards[i].name);
        lua_pushinteger(lua, (lua_Integer)i);
        lua_pushcclosure(lua, call_guarded, 2);
        lua_setfield(lua, -2, guards[i].name);
        lua_pop(lua, 1);
    }
}
