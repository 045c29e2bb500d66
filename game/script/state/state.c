#include "script/state/state.h"

void script_destroy_trigger(lua_State *lua, uint32_t id)
{
    triggers_remove(&script_of(lua)->triggers, id);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HANDLERS_TABLE);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, id);
    lua_pop(lua, 1);
}
