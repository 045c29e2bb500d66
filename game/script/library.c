#include "script/library.h"

#include "base/memory.h"
#include "script/guards.h"
#include "script/handle.h"
#include "script/ordering.h"
#include "script/sandbox.h"

#include <lualib.h>
#include <string.h>

const char *library_push_text(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (lua_islightuserdata(lua, index))
        return handle_push_name(lua, index);
    if (!lua_topointer(lua, index) || lua_isstring(lua, index))
        return luaL_tolstring(lua, index, NULL);
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL)
        return lua_pushstring(lua, luaL_typename(lua, index));
    lua_pop(lua, 1);
    return luaL_tolstring(lua, index, NULL);
}

static int to_text(lua_State *lua)
{
    luaL_checkany(lua, 1);
    library_push_text(lua, 1);
    return 1;
}

static int load_text(lua_State *lua)
{
    size_t size = 0;
    const char *text = luaL_checklstring(lua, 1, &size);
    bool has_environment = !lua_isnone(lua, 4);
    sandbox_charge(lua, (int64_t)size);
    if (luaL_loadbufferx(lua, text, size, luaL_optstring(lua, 2, "=load"), "t") != LUA_OK) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(lua, 4);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

/* Lua's own runs the handler where the error arose, which may be inside the hook, beyond the reach of the budget. */
static int call_with_handler(lua_State *lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_insert(lua, 1);
    lua_remove(lua, 3);
    bool succeeded = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0) == LUA_OK;
    luaL_checkstack(lua, 1, NULL);
    if (succeeded)
        lua_remove(lua, 1);
    else
        lua_pcall(lua, 1, 1, 0);
    lua_pushboolean(lua, succeeded);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static int random_number(lua_State *lua)
{
    enum {
        SPARE_BITS = 11
    };
    int count = lua_gettop(lua);
    uint64_t bits = random_next(&sandbox_of(lua)->random);
    if (count == 0) {
        lua_pushnumber(lua, (lua_Number)(bits >> SPARE_BITS) * 0x1p-53);
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count, "the range is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = (uint64_t)low + (span ? bits % span : bits);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static int seed_random(lua_State *lua)
{
    sandbox_of(lua)->random.state = (uint64_t)luaL_checkinteger(lua, 1);
    return 0;
}

void library_open(lua_State *lua)
{
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_TABLIBNAME, luaopen_table},
                                         {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_MATHLIBNAME, luaopen_math},
                                         {LUA_UTF8LIBNAME, luaopen_utf8}};
    /* No function takes the name away. */
    static const struct {
        const char *library, *name;
        lua_CFunction function;
    } changes[] = {
        {LUA_GNAME, "dofile", NULL},
        {LUA_GNAME, "loadfile", NULL},
        {LUA_GNAME, "collectgarbage", NULL},
        {LUA_GNAME, "print", NULL},
        {LUA_GNAME, "warn", NULL},
        {LUA_STRLIBNAME, "dump", NULL},
        {LUA_GNAME, "load", load_text},
        {LUA_GNAME, "tostring", to_text},
        {LUA_GNAME, "xpcall", call_with_handler},
        {LUA_GNAME, "pairs", ordered_pairs},
        {LUA_GNAME, "next", ordered_next},
        {LUA_TABLIBNAME, "sort", stable_sort},
        {LUA_MATHLIBNAME, "random", random_number},
        {LUA_MATHLIBNAME, "randomseed", seed_random},
    };
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        lua_getglobal(lua, changes[i].library);
        if (changes[i].function)
            lua_pushcfunction(lua, changes[i].function);
        else
            lua_pushnil(lua);
        lua_setfield(lua, -2, changes[i].name);
        lua_pop(lua, 1);
    }
    guards_install(lua);
}
