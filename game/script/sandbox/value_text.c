#include "script/sandbox/value_text.h"

#include "script/sandbox/handle.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/watcher.h"

#include <lauxlib.h>

const char *value_push_text(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (lua_islightuserdata(lua, index))
        return handle_push_name(lua, index);
    if (!lua_topointer(lua, index) || lua_isstring(lua, index))
        return luaL_tolstring(lua, index, NULL);
    if (!watcher_push_metafield(lua, index, "__tostring"))
        return lua_pushstring(lua, luaL_typename(lua, index));
    lua_pushvalue(lua, index);
    lua_call(lua, 1, 1);
    if (!lua_isstring(lua, -1))
        sandbox_fail(lua, "'__tostring' must return a string");
    return lua_tostring(lua, -1);
}
