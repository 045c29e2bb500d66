#include "script/ordering.h"

#include "script/sandbox.h"

#include <string.h>

/* Whether the value at the first index goes strictly before the value at the second. */
typedef bool precedes(lua_State *lua, int first, int second);

static int key_rank(lua_State *lua, int index)
{
    static const int ranks[LUA_NUMTYPES] = {
        [LUA_TBOOLEAN] = 1, [LUA_TNUMBER] = 2, [LUA_TSTRING] = 3, [LUA_TLIGHTUSERDATA] = 4};
    int rank = ranks[lua_type(lua, index)];
    if (!rank)
        sandbox_fail(lua, "a %s as a key has no fixed order; use numbers, texts or handles", luaL_typename(lua, index));
    return rank;
}

/* By bytes, since Lua's own comparison follows the locale. */
static bool text_precedes(lua_State *lua, int first, int second)
{
    size_t first_size = 0, second_size = 0;
    const char *first_text = lua_tolstring(lua, first, &first_size);
    const char *second_text = lua_tolstring(lua, second, &second_size);
    int order = memcmp(first_text, second_text, first_size < second_size ? first_size : second_size);
    return order ? order < 0 : first_size < second_size;
}

static bool key_precedes(lua_State *lua, int first, int second)
{
    int first_rank = key_rank(lua, first), second_rank = key_rank(lua, second);
    if (first_rank != second_rank)
        return first_rank < second_rank;
    switch (lua_type(lua, first)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, first) < lua_toboolean(lua, second);
    case LUA_TNUMBER:
        return lua_compare(lua, first, second, LUA_OPLT);
    case LUA_TSTRING:
        return text_precedes(lua, first, second);
    default:
        return (uintptr_t)lua_touserdata(lua, first) < (uintptr_t)lua_touserdata(lua, second);
    }
}

/* By the function that is the second argument of table.sort, if there is one. */
static bool value_precedes(lua_State *lua, int first, int second)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, first, second, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, first);
    lua_pushvalue(lua, second);
    lua_call(lua, 2, 1);
    bool result = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return result;
}

/* Merges [start, middle) and [middle, end) of the list, through the spare list on top of the stack. */
static void merge(lua_State *lua, int list, lua_Integer start, lua_Integer middle, lua_Integer end, precedes *before)
{
    int spare = lua_gettop(lua);
    sandbox_charge(lua, end - start);
    for (lua_Integer i = start; i < middle; i++) {
        lua_geti(lua, list, i);
        lua_rawseti(lua, spare, i - start + 1);
    }
    for (lua_Integer left = start, right = middle, to = start; left < middle; to++) {
        lua_rawgeti(lua, spare, left - start + 1);
        if (right < end)
            lua_geti(lua, list, right);
        if (right < end && before(lua, spare + 2, spare + 1)) {
            right++;
        } else {
            lua_settop(lua, spare + 1);
            left++;
        }
        lua_seti(lua, list, to);
        lua_settop(lua, spare);
    }
}

static void sort_list(lua_State *lua, int list, lua_Integer count, precedes *before)
{
    lua_newtable(lua);
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer start = 1; start + width <= count; start += 2 * width)
            merge(lua, list, start, start + width, start + 2 * width <= count ? start + 2 * width : count + 1, before);
    }
    lua_pop(lua, 1);
}

int stable_sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_Integer count = luaL_len(lua, 1);
    luaL_argcheck(lua, count < INT32_MAX, 1, "the list is too long");
    sort_list(lua, 1, count, value_precedes);
    return 0;
}

lua_Integer push_ordered_keys(lua_State *lua, int table)
{
    table = lua_absindex(lua, table);
    lua_newtable(lua);
    int keys = lua_gettop(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, table);) {
        key_rank(lua, -2);
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, keys, ++count);
    }
    sort_list(lua, keys, count, key_precedes);
    return count;
}

/* Its upvalues are the table, its keys, and how many of them were visited. */
static int visit_next_key(lua_State *lua)
{
    lua_Integer visited = lua_tointeger(lua, lua_upvalueindex(3));
    for (lua_settop(lua, 0); lua_rawgeti(lua, lua_upvalueindex(2), ++visited) != LUA_TNIL; lua_settop(lua, 0)) {
        lua_pushinteger(lua, visited);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, 1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
    }
    return 1;
}

int ordered_pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    push_ordered_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, visit_next_key, 3);
    return 1;
}

int ordered_next(lua_State *lua)
{
    enum {
        TABLE = 1,
        PREVIOUS,
        BEST,
        KEY
    };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    lua_settop(lua, KEY);
    int64_t count = 0;
    for (; lua_next(lua, TABLE); count++) {
        lua_pop(lua, 1);
        if ((lua_isnil(lua, PREVIOUS) || key_precedes(lua, PREVIOUS, KEY)) &&
            (lua_isnil(lua, BEST) || key_precedes(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    }
    sandbox_charge(lua, count);
    if (lua_isnil(lua, BEST))
        return 1;
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}
