/* Gives a table's keys one order on every run: booleans, numbers, texts, then handles, each ascending. */
#ifndef SCRIPT_ORDERING_H
#define SCRIPT_ORDERING_H

#include <lua.h>

/* Pushes a list of the table's keys and returns their count. A table or function as a key raises an error. */
lua_Integer push_ordered_keys(lua_State *lua, int table);

int ordered_pairs(lua_State *lua);
int ordered_next(lua_State *lua);
/* Lua's own sort picks pivots by the clock, which shuffles equal elements. */
int stable_sort(lua_State *lua);

#endif
