/*
 * `pairs` and `next` in the order of key_order.h.
 *
 * `next` keeps a sorted index of each large table that it is used on. A watcher tells the index of new keys.
 * Without one, the index serves a single traversal.
 */
#ifndef SCRIPT_SANDBOX_TRAVERSAL_H
#define SCRIPT_SANDBOX_TRAVERSAL_H

#include <lua.h>

enum {
    PAIRS_UPVALUES = 3
};

void traversal_open(lua_State *lua);

int traversal_pairs(lua_State *lua);
int traversal_pairs_step(lua_State *lua);
int traversal_next(lua_State *lua);

/* Call before a raw assignment, which no metatable sees. Both indices count from the bottom of the stack. */
void traversal_note_key(lua_State *lua, int table, int key);

#endif
