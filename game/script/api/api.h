/* The functions and constants that maps call, one subject to a file. docs/map-scripts.md describes each. */
#ifndef SCRIPT_API_API_H
#define SCRIPT_API_API_H

#include <lauxlib.h>

typedef struct {
    const char *name;
    lua_Integer value;
} api_constant;

/* Each list ends with a NULL name. A subject may have no constants. */
typedef struct {
    const luaL_Reg *functions;
    const api_constant *constants;
} api_subject;

extern const api_subject api_basics, api_terrain, api_players, api_units, api_vitals, api_heroes, api_orders,
    api_queries, api_triggers, api_interface, api_quests, api_items;

void api_open(lua_State *lua);

#endif
