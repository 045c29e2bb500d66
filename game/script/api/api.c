#include "script/api/api.h"

#include "base/memory.h"

void api_open(lua_State *lua)
{
    static const api_subject *const subjects[] = {&api_basics,   &api_terrain,   &api_players, &api_units,
                                                  &api_vitals,   &api_heroes,    &api_orders,  &api_queries,
                                                  &api_triggers, &api_interface, &api_quests,  &api_items};
    lua_pushglobaltable(lua);
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        luaL_setfuncs(lua, subjects[i]->functions, 0);
        for (const api_constant *constant = subjects[i]->constants; constant && constant->name; constant++) {
            lua_pushinteger(lua, constant->value);
            lua_setfield(lua, -2, constant->name);
        }
    }
    lua_pop(lua, 1);
}
