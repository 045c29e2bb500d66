/* Gives a table's keys one order on every run: booleans, numbers, texts, then handles, each ascending. */
#ifndef SCRIPT_SANDBOX_KEY_ORDER_H
#define SCRIPT_SANDBOX_KEY_ORDER_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/* A key in the form that is compared. It lasts as long as the Lua value does. */
typedef struct {
    enum {
        RANK_BOOLEAN,
        RANK_NUMBER,
        RANK_TEXT,
        RANK_HANDLE,
        /* A table or function. */
        RANK_UNORDERED
    } rank;
    uint32_t slot;
    double real;
    int64_t whole;
    const char *text;
    size_t size;
} ordered_key;

ordered_key key_at(lua_State *lua, int index);
/* The same, but a table or function raises an error. */
ordered_key key_check(lua_State *lua, int index);
int key_compare(const ordered_key *first, const ordered_key *second);

/* Pushes a list of the table's keys, each passed through `describe`, and returns their count. */
uint32_t keys_push_ordered(lua_State *lua, int table, ordered_key (*describe)(lua_State *lua, int index));

#endif
