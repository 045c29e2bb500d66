/*
 * A hidden metatable that tells of each new key in a table. Where the script gave the table a metatable, the hidden one
 * passes every event on to it, so ask here, and not Lua, for a table's metatable.
 */
#ifndef SCRIPT_SANDBOX_WATCHER_H
#define SCRIPT_SANDBOX_WATCHER_H

#include <lua.h>
#include <stdbool.h>

/* `assign` takes a table, a new key and its value, and makes the raw assignment. */
void watcher_open(lua_State *lua, lua_CFunction assign);

/* It lasts until the script sets a metatable. The index counts from the bottom of the stack. */
void watcher_begin(lua_State *lua, int table);
/* A table with a metatable of its own stays watched: setting that again could give it a finaliser. */
void watcher_end(lua_State *lua, int table);
bool watcher_is_on(lua_State *lua, int index);

/* Pushes the metatable that the script gave the value, or nil. */
void watcher_push_metatable(lua_State *lua, int index);
/* Pushes that field of it, or nothing if there is none. */
bool watcher_push_metafield(lua_State *lua, int index, const char *name);

#endif
