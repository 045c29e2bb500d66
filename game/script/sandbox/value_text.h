/* A Lua value as text. Addresses differ from run to run, so none is shown. */
#ifndef SCRIPT_SANDBOX_VALUE_TEXT_H
#define SCRIPT_SANDBOX_VALUE_TEXT_H

#include <lua.h>

/* Pushes the value as `tostring` gives it. */
const char *value_push_text(lua_State *lua, int index);

#endif
