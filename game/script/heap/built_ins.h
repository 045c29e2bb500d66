/*
 * The functions and tables that every script starts with. A saved game names them, and holds only a script's changes
 * to the tables, so a function that a later release adds is there after a load too.
 */
#ifndef SCRIPT_HEAP_BUILT_INS_H
#define SCRIPT_HEAP_BUILT_INS_H

#include <lua.h>
#include <stdbool.h>

/* Takes everything that the globals lead to now as built in. Call it before any of the script runs. */
void built_ins_record(lua_State *lua);

/* Each pushes nil, and returns false, for a value that is not built in. */
/* Pushes the value's name, such as "string.find". */
bool built_in_push_name(lua_State *lua, int value);
/* Pushes the value of that name. */
bool built_in_push_value(lua_State *lua, int name);
/* Pushes a copy of what the table held at first. */
bool built_in_push_original(lua_State *lua, int table);

#endif
