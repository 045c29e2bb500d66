/* Reads the table `Saved`, which is all that a saved game of version 1 holds of a script's variables. */
#ifndef SCRIPT_HEAP_SAVED_TABLE_H
#define SCRIPT_HEAP_SAVED_TABLE_H

#include "base/bytes.h"

#include <lua.h>

/* Pushes one value, which means nothing if the reader has failed. */
void saved_table_read(lua_State *lua, byte_reader *reader);

#endif
