/* Checks the arguments of the standard functions that could run for ever in C, where no instruction is counted. */
#ifndef SCRIPT_SANDBOX_GUARDS_H
#define SCRIPT_SANDBOX_GUARDS_H

#include <lua.h>

void guards_install(lua_State *lua);

#endif
