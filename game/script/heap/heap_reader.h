/* Rebuilds what heap_writer.h wrote, in a state that has only its built-in values. None of the script's code runs. */
#ifndef SCRIPT_HEAP_HEAP_READER_H
#define SCRIPT_HEAP_HEAP_READER_H

#include "base/bytes.h"

#include <lua.h>

/* Pushes the root. Damaged bytes fail a reader or raise an error, and the state is then of no use. */
void heap_read(lua_State *lua, byte_reader *chunks, byte_reader *values);

#endif
