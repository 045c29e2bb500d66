/* The functions of Lua's table library that must ask a list's length only once, or sort the same way every time. */
#ifndef SCRIPT_SANDBOX_LISTS_H
#define SCRIPT_SANDBOX_LISTS_H

#include <lua.h>
#include <stdint.h>

/* What it costs to go through that range. Raises an error for one that no table could fill. */
int64_t list_span(lua_State *lua, lua_Integer first, lua_Integer last);

int list_insert(lua_State *lua);
int list_remove(lua_State *lua);
/* It is stable. Lua's own sort picks pivots by the clock, which shuffles equal elements. */
int list_sort(lua_State *lua);

#endif
