/* Writes Lua values as bytes and reads them back: nil, booleans, numbers, texts, handles, and tables of those. */
#ifndef SCRIPT_PLAIN_DATA_H
#define SCRIPT_PLAIN_DATA_H

#include "base/bytes.h"

#include <lua.h>

/* Raises an error that says where under `name` a value is not plain. Shared tables and cycles are kept. */
void plain_data_write(lua_State *lua, int index, const char *name, byte_writer *writer);
/* Pushes one value, which means nothing if the reader has failed. */
void plain_data_read(lua_State *lua, byte_reader *reader);

#endif
