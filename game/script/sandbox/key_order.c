#include "script/sandbox/key_order.h"

#include "script/sandbox/handle.h"
#include "script/sandbox/sandbox.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Sorting a key costs about as much as this many instructions. */
    SORTING_COST = 4
};

/* A large integer shares its `real` with others, so `whole` decides. The float 2^63 comes after them all. */
static ordered_key number_key(lua_State *lua, int index)
{
    int is_whole = false;
    int64_t whole = lua_tointegerx(lua, index, &is_whole);
    return (ordered_key){.rank = RANK_NUMBER,
                         .real = lua_tonumber(lua, index),
                         .whole = is_whole ? whole : INT64_MAX,
                         .size = !is_whole};
}

static ordered_key handle_key(const sandbox *box, handle value)
{
    uint32_t order = value.kind == HANDLE_UNIT && box->unit_order ? box->unit_order(box, value.number) : value.number;
    return (ordered_key){
        .rank = RANK_HANDLE, .whole = (int64_t)order * HANDLE_KINDS + value.kind, .size = value.number};
}

ordered_key key_at(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return (ordered_key){.rank = RANK_BOOLEAN, .whole = lua_toboolean(lua, index)};
    case LUA_TNUMBER:
        return number_key(lua, index);
    case LUA_TSTRING:
        return (ordered_key){
            .rank = RANK_TEXT, .text = lua_tostring(lua, index), .size = (size_t)lua_rawlen(lua, index)};
    case LUA_TLIGHTUSERDATA:
        return handle_key(sandbox_of(lua), handle_at(lua, index));
    default:
        return (ordered_key){.rank = RANK_UNORDERED};
    }
}

ordered_key key_check(lua_State *lua, int index)
{
    ordered_key key = key_at(lua, index);
    if (key.rank == RANK_UNORDERED)
        sandbox_fail(lua, "a %s as a key has no fixed order; use numbers, texts or handles", luaL_typename(lua, index));
    return key;
}

int key_compare(const ordered_key *first, const ordered_key *second)
{
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    if (first->real < second->real || first->real > second->real)
        return first->real < second->real ? -1 : 1;
    if (first->whole != second->whole)
        return first->whole < second->whole ? -1 : 1;
    /* By bytes, since Lua's own comparison follows the locale. */
    size_t shared = first->size < second->size ? first->size : second->size;
    int order = first->rank == RANK_TEXT ? memcmp(first->text, second->text, shared) : 0;
    return order ? order : (first->size > second->size) - (first->size < second->size);
}

static int compare_keys(const void *first, const void *second)
{
    return key_compare(first, second);
}

uint32_t keys_push_ordered(lua_State *lua, int table, ordered_key (*describe)(lua_State *lua, int index))
{
    table = lua_absindex(lua, table);
    lua_newtable(lua);
    int found = lua_gettop(lua);
    uint32_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, found, ++count);
    }
    sandbox_charge(lua, (int64_t)count * SORTING_COST);
    ordered_key *keys = lua_newuserdatauv(lua, count * sizeof *keys, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, found, i + 1);
        keys[i] = describe(lua, -1);
        keys[i].slot = i + 1;
        lua_pop(lua, 1);
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, found, keys[i].slot);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, found);
    lua_settop(lua, found);
    return count;
}
