#include "script/sandbox/watcher.h"

#include "base/memory.h"
#include "script/sandbox/sandbox.h"

#include <string.h>

/*
 * In the registry: the hidden metatable of a plain table, that of a table with its own, and each such table's own,
 * which goes when its table does.
 */
#define WATCHER "watcher"
#define RELAY "relay"
#define OWN_METATABLES "own metatables"

static bool has_hidden(lua_State *lua, int index, const char *name)
{
    if (!lua_getmetatable(lua, index))
        return false;
    lua_getfield(lua, LUA_REGISTRYINDEX, name);
    bool same = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    return same;
}

bool watcher_is_on(lua_State *lua, int index)
{
    return has_hidden(lua, index, WATCHER) || has_hidden(lua, index, RELAY);
}

void watcher_push_metatable(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (has_hidden(lua, index, RELAY)) {
        lua_getfield(lua, LUA_REGISTRYINDEX, OWN_METATABLES);
        lua_pushvalue(lua, index);
        lua_rawget(lua, -2);
        lua_remove(lua, -2);
    } else if (has_hidden(lua, index, WATCHER) || !lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
    }
}

bool watcher_push_metafield(lua_State *lua, int index, const char *name)
{
    watcher_push_metatable(lua, index);
    if (!lua_isnil(lua, -1)) {
        lua_pushstring(lua, name);
        lua_rawget(lua, -2);
        lua_remove(lua, -2);
    }
    bool found = !lua_isnil(lua, -1);
    lua_pop(lua, !found);
    return found;
}

void watcher_begin(lua_State *lua, int table)
{
    if (watcher_is_on(lua, table))
        return;
    bool has_own = lua_getmetatable(lua, table);
    if (has_own) {
        lua_getfield(lua, LUA_REGISTRYINDEX, OWN_METATABLES);
        lua_pushvalue(lua, table);
        lua_pushvalue(lua, -3);
        lua_rawset(lua, -3);
        lua_pop(lua, 2);
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, has_own ? RELAY : WATCHER);
    lua_setmetatable(lua, table);
}

void watcher_end(lua_State *lua, int table)
{
    if (!has_hidden(lua, table, WATCHER))
        return;
    lua_pushnil(lua);
    lua_setmetatable(lua, table);
}

/* Calls the value on top of the stack with all that is below it. */
static int call_with_arguments(lua_State *lua)
{
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static int relay_index(lua_State *lua)
{
    if (!watcher_push_metafield(lua, 1, "__index"))
        return 0;
    if (lua_isfunction(lua, -1))
        return call_with_arguments(lua);
    lua_pushvalue(lua, 2);
    lua_gettable(lua, -2);
    return 1;
}

/* Its upvalue makes the raw assignment. */
static int relay_assignment(lua_State *lua)
{
    if (!watcher_push_metafield(lua, 1, "__newindex"))
        return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    if (lua_isfunction(lua, -1))
        return call_with_arguments(lua);
    lua_replace(lua, 1);
    lua_settable(lua, 1);
    return 0;
}

static int relay_length(lua_State *lua)
{
    if (watcher_push_metafield(lua, 1, "__len"))
        return call_with_arguments(lua);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 1));
    return 1;
}

/* Its upvalue is the event's name. */
static int relay_method(lua_State *lua)
{
    const char *event = lua_tostring(lua, lua_upvalueindex(1));
    if (!watcher_push_metafield(lua, 1, event))
        sandbox_fail(lua, "the table's metatable has no %s", event);
    return call_with_arguments(lua);
}

/* The same for an event that either operand may answer. A string would only hand it back. */
static int relay_operator(lua_State *lua)
{
    const char *event = lua_tostring(lua, lua_upvalueindex(1));
    for (int operand = 1; operand <= 2; operand++) {
        if (lua_istable(lua, operand) && watcher_push_metafield(lua, operand, event))
            return call_with_arguments(lua);
    }
    bool is_order = strcmp(event, "__le") == 0;
    if (!is_order && strcmp(event, "__eq") != 0)
        sandbox_fail(lua, "the table's metatable has no %s", event);
    /* Lua makes do with __lt where there is no __le. */
    lua_pushboolean(lua, is_order && !lua_compare(lua, 2, 1, LUA_OPLT));
    return 1;
}

static void add_relays(lua_State *lua, const char *const *events, size_t count, lua_CFunction relay)
{
    for (size_t i = 0; i < count; i++) {
        lua_pushstring(lua, events[i]);
        lua_pushcclosure(lua, relay, 1);
        lua_setfield(lua, -2, events[i]);
    }
}

void watcher_open(lua_State *lua, lua_CFunction assign)
{
    static const char *const methods[] = {"__call", "__close", "__unm", "__bnot"};
    static const char *const operators[] = {"__add", "__sub",  "__mul", "__div", "__idiv",   "__mod", "__pow", "__band",
                                            "__bor", "__bxor", "__shl", "__shr", "__concat", "__eq",  "__lt",  "__le"};
    lua_newtable(lua);
    lua_pushcfunction(lua, assign);
    lua_setfield(lua, -2, "__newindex");
    lua_setfield(lua, LUA_REGISTRYINDEX, WATCHER);

    lua_newtable(lua);
    lua_pushcfunction(lua, relay_index);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, assign);
    lua_pushcclosure(lua, relay_assignment, 1);
    lua_setfield(lua, -2, "__newindex");
    lua_pushcfunction(lua, relay_length);
    lua_setfield(lua, -2, "__len");
    add_relays(lua, methods, COUNT_OF(methods), relay_method);
    add_relays(lua, operators, COUNT_OF(operators), relay_operator);
    lua_setfield(lua, LUA_REGISTRYINDEX, RELAY);

    sandbox_register_weak_table(lua, OWN_METATABLES);
}
