/*
 * Compiles source text so that each of its functions can be named, and made again, from that text alone.
 *
 * Every function carries the whole text of its chunk, which therefore lives exactly as long as one of them does. A
 * function's place is its number among the chunk's functions in the order in which they begin; 0 is the chunk itself.
 * The only bytecode that is ever loaded is what Lua's compiler has just made.
 */
#ifndef SCRIPT_SANDBOX_CHUNK_H
#define SCRIPT_SANDBOX_CHUNK_H

#include <lua.h>
#include <stdbool.h>

/* As luaL_loadbufferx for text alone: pushes the function, or else the message. */
bool chunk_compile(lua_State *lua, const char *chunk_name, const char *text, size_t size);
/* Compiles and runs it, and leaves that many results. Errors call it `file_name`. */
void chunk_run(lua_State *lua, const char *file_name, const char *text, int results);

/* A chunk's origin is "=", the name that errors show, a zero and the text. This one lasts as long as the function. */
const char *chunk_origin(lua_State *lua, int function, size_t *size);
/* Pushes a text that is equal for two functions of one chunk only if they have the same code. */
void chunk_push_shape(lua_State *lua, int function);

/* These two take the stack index of an origin, and raise an error unless it compiles. */
/* Pushes a table that gives the place for each shape. */
void chunk_push_places(lua_State *lua, int origin);
/*
 * For a list of places, pushes a list of makers. A call of one gives a new closure of that function, each of whose
 * upvalues must then be replaced with lua_upvaluejoin.
 */
void chunk_push_makers(lua_State *lua, int origin, int places);

#endif
