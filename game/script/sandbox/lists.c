#include "script/sandbox/lists.h"

#include "script/sandbox/sandbox.h"

enum {
    /* The first argument of every function here. */
    LIST = 1,
    MOST_ELEMENTS = 1 << 24
};

int64_t list_span(lua_State *lua, lua_Integer first, lua_Integer last)
{
    if (last > first && (uint64_t)last - (uint64_t)first > MOST_ELEMENTS)
        sandbox_fail(lua, "the range has more than %d elements", MOST_ELEMENTS);
    return last > first ? last - first : 0;
}

static lua_Integer check_length(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    lua_Integer length = luaL_len(lua, LIST);
    luaL_argcheck(lua, length < LUA_MAXINTEGER, LIST, "the list is too long");
    return length;
}

static lua_Integer check_position(lua_State *lua, lua_Integer length)
{
    lua_Integer position = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, position >= 1 && position <= length + 1, 2, "position out of bounds");
    sandbox_charge(lua, list_span(lua, position, length));
    return position;
}

int list_insert(lua_State *lua)
{
    lua_Integer length = check_length(lua);
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3)
        sandbox_fail(lua, "wrong number of arguments to 'insert'");
    lua_Integer position = lua_gettop(lua) == 3 ? check_position(lua, length) : length + 1;
    for (lua_Integer from = length; from >= position; from--) {
        lua_geti(lua, LIST, from);
        lua_seti(lua, LIST, from + 1);
    }
    lua_seti(lua, LIST, position);
    return 0;
}

int list_remove(lua_State *lua)
{
    lua_Integer length = check_length(lua);
    lua_Integer gap = luaL_optinteger(lua, 2, length) == length ? length : check_position(lua, length);
    lua_geti(lua, LIST, gap);
    while (gap < length) {
        lua_geti(lua, LIST, gap + 1);
        lua_seti(lua, LIST, gap++);
    }
    lua_pushnil(lua);
    lua_seti(lua, LIST, gap);
    return 1;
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
static void merge(lua_State *lua, lua_Integer start, lua_Integer middle, lua_Integer end)
{
    int spare = lua_gettop(lua);
    sandbox_charge(lua, end - start);
    for (lua_Integer i = start; i < middle; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, spare, i - start + 1);
    }
    for (lua_Integer left = start, right = middle, to = start; left < middle; to++) {
        lua_rawgeti(lua, spare, left - start + 1);
        if (right < end)
            lua_geti(lua, LIST, right);
        if (right < end && value_precedes(lua, spare + 2, spare + 1)) {
            right++;
        } else {
            lua_settop(lua, spare + 1);
            left++;
        }
        lua_seti(lua, LIST, to);
        lua_settop(lua, spare);
    }
}

int list_sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_Integer count = luaL_len(lua, 1);
    luaL_argcheck(lua, count < INT32_MAX, 1, "the list is too long");
    lua_newtable(lua);
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer start = 1; start + width <= count; start += 2 * width)
            merge(lua, start, start + width, start + 2 * width <= count ? start + 2 * width : count + 1);
    }
    return 0;
}
