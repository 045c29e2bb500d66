#include "script/sandbox/handle.h"

#include <lauxlib.h>

static const char *const kind_names[HANDLE_KINDS] = {"unit", "player", "trigger", "quest", "item"};

void handle_push(lua_State *lua, handle_kind kind, uint32_t number)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): light userdata is the one Lua value that scripts cannot forge. */
    lua_pushlightuserdata(lua, (void *)((uintptr_t)number * HANDLE_KINDS + kind));
}

handle handle_at(lua_State *lua, int index)
{
    uintptr_t bits = (uintptr_t)lua_touserdata(lua, index);
    return (handle){(handle_kind)(bits % HANDLE_KINDS), (uint32_t)(bits / HANDLE_KINDS)};
}

static bool handle_is(lua_State *lua, int index, handle_kind kind)
{
    return lua_islightuserdata(lua, index) && handle_at(lua, index).kind == kind;
}

uint32_t handle_check(lua_State *lua, int index, handle_kind kind)
{
    if (!handle_is(lua, index, kind)) {
        const char *found =
            lua_islightuserdata(lua, index) ? kind_names[handle_at(lua, index).kind] : luaL_typename(lua, index);
        luaL_argerror(lua, index, lua_pushfstring(lua, "%s expected, got %s", kind_names[kind], found));
    }
    return handle_at(lua, index).number;
}

const char *handle_push_name(lua_State *lua, int index)
{
    handle value = handle_at(lua, index);
    return lua_pushfstring(lua, "%s %I", kind_names[value.kind], (lua_Integer)value.number);
}
