/* The tags of Lua values in a saved game, and the coding of those values that refer to no other. */
#ifndef SCRIPT_HEAP_VALUES_H
#define SCRIPT_HEAP_VALUES_H

#include "base/bytes.h"

#include <lua.h>

/* Saved games hold these numbers: add only at the end. docs/saves.md says what follows each. */
typedef enum {
    VALUE_NIL,
    VALUE_FALSE,
    VALUE_TRUE,
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_TEXT,
    VALUE_HANDLE,
    VALUE_TABLE,
    VALUE_EARLIER,
    VALUE_BUILT_IN,
    VALUE_CLOSURE,
    VALUE_ITERATOR,
    VALUE_TAGS
} value_tag;

/* The greatest length that is saved for a list with that many elements, the rest being holes. */
static inline uint64_t longest_saved_list(uint64_t elements)
{
    return 16 * elements + 64;
}

int value_count_upvalues(lua_State *lua, int function);
/* Writes nil, a boolean, a number, a text or a handle, with its tag. */
void value_write_simple(lua_State *lua, int index, byte_writer *writer);
/* Pushes the value that follows a tag of one of those. Any other tag fails the reader, and pushes nil. */
void value_read_simple(lua_State *lua, value_tag tag, byte_reader *reader);
/* Pops a key and a value into the table. A key that no table can have fails the reader. */
void value_store_entry(lua_State *lua, int table, byte_reader *reader);

#endif
