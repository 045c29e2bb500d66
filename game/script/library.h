/* The part of Lua's standard library that a map may use, changed so that it repeats exactly and obeys the budgets. */
#ifndef SCRIPT_LIBRARY_H
#define SCRIPT_LIBRARY_H

#include <lua.h>

void library_open(lua_State *lua);
/* Pushes the value as `tostring` gives it, which is never with an address. */
const char *library_push_text(lua_State *lua, int index);

#endif
