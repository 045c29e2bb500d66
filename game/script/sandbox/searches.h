/* string.find, match, gmatch and gsub as Lua's manual describes them, on the matcher of pattern.h. */
#ifndef SCRIPT_SANDBOX_SEARCHES_H
#define SCRIPT_SANDBOX_SEARCHES_H

#include <lua.h>

enum {
    GMATCH_UPVALUES = 4
};

int search_find(lua_State *lua);
int search_match(lua_State *lua);
int search_gmatch(lua_State *lua);
int search_gmatch_step(lua_State *lua);
int search_gsub(lua_State *lua);

#endif
