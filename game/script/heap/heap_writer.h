/* Writes all that a script can reach: tables, metatables, closures, shared upvalues, iterators and cycles. */
#ifndef SCRIPT_HEAP_HEAP_WRITER_H
#define SCRIPT_HEAP_HEAP_WRITER_H

#include "base/bytes.h"

#include <lua.h>

/* Each starts zeroed, and is the caller's to free even after an error. */
typedef struct {
    /* The source of each chunk that still has a function, with the places of those functions. */
    byte_writer chunks;
    byte_writer values;
} heap_image;

/* Writes the globals, the metatable of strings and the value at `root`, with all that they lead to. */
void heap_write(lua_State *lua, int root, heap_image *image);

#endif
