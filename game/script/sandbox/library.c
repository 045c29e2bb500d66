#include "script/sandbox/library.h"

#include "base/memory.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/guards.h"
#include "script/sandbox/lists.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/searches.h"
#include "script/sandbox/traversal.h"
#include "script/sandbox/value_text.h"
#include "script/sandbox/watcher.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

const library_iterator library_iterators[LIBRARY_ITERATORS] = {
    {traversal_pairs_step, PAIRS_UPVALUES},
    {search_gmatch_step, GMATCH_UPVALUES},
};

static int to_text(lua_State *lua)
{
    luaL_checkany(lua, 1);
    value_push_text(lua, 1);
    return 1;
}

/* Replaces the function that is the first argument by the pieces of text that it gives. */
static void join_pieces(lua_State *lua)
{
    luaL_Buffer joined;
    luaL_buffinit(lua, &joined);
    for (;;) {
        sandbox_charge(lua, 1);
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        if (!lua_tostring(lua, -1) || lua_rawlen(lua, -1) == 0)
            break;
        luaL_addvalue(&joined);
    }
    luaL_argcheck(lua, lua_isnil(lua, -1) || lua_isstring(lua, -1), 1, "the reader function must return a string");
    lua_pop(lua, 1);
    luaL_pushresult(&joined);
    lua_replace(lua, 1);
}

static int load_text(lua_State *lua)
{
    if (lua_isfunction(lua, 1))
        join_pieces(lua);
    size_t size = 0;
    const char *text = luaL_checklstring(lua, 1, &size);
    bool has_environment = !lua_isnone(lua, 4);
    sandbox_charge(lua, (int64_t)size);
    if (!chunk_compile(lua, luaL_optstring(lua, 2, "=load"), text, size)) {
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

static int get_metatable(lua_State *lua)
{
    luaL_checkany(lua, 1);
    watcher_push_metatable(lua, 1);
    watcher_push_metafield(lua, 1, "__metatable");
    return 1;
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
    if (count == 1 && luaL_checkinteger(lua, 1) == 0) {
        lua_pushinteger(lua, (lua_Integer)bits);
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

static uint64_t check_seed(lua_State *lua, int index)
{
    int is_whole = false;
    uint64_t bits = (uint64_t)lua_tointegerx(lua, index, &is_whole);
    double real = luaL_checknumber(lua, index);
    if (!is_whole && !isnan(real))
        memcpy(&bits, &real, sizeof bits);
    return bits;
}

/* Where Lua would take a seed from the clock, this takes one from the match's own numbers. */
static int seed_random(lua_State *lua)
{
    random_state *random = &sandbox_of(lua)->random;
    uint64_t first = lua_isnoneornil(lua, 1) ? random_next(random) : check_seed(lua, 1);
    uint64_t second = lua_isnoneornil(lua, 2) ? 0 : check_seed(lua, 2);
    random->state = first + (second ? random_next(&(random_state){second}) : 0);
    lua_pushinteger(lua, (lua_Integer)first);
    lua_pushinteger(lua, (lua_Integer)second);
    return 2;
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
        {LUA_GNAME, "pairs", traversal_pairs},
        {LUA_GNAME, "next", traversal_next},
        {LUA_GNAME, "getmetatable", get_metatable},
        {LUA_STRLIBNAME, "find", search_find},
        {LUA_STRLIBNAME, "match", search_match},
        {LUA_STRLIBNAME, "gmatch", search_gmatch},
        {LUA_STRLIBNAME, "gsub", search_gsub},
        {LUA_TABLIBNAME, "insert", list_insert},
        {LUA_TABLIBNAME, "remove", list_remove},
        {LUA_TABLIBNAME, "sort", list_sort},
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
    traversal_open(lua);
}
