#include "script/sandbox/value_text.h"

#include "script/sandbox/handle.h"

#include <lauxlib.h>

const char *value_push_text(lua_State *lua, int index)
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
