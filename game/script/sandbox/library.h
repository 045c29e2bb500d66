/* The part of Lua's standard library that a map may use, changed so that it repeats exactly and obeys the budgets. */
#ifndef SCRIPT_SANDBOX_LIBRARY_H
#define SCRIPT_SANDBOX_LIBRARY_H

#include <lua.h>

enum {
    LIBRARY_ITERATORS = 2
};

/* A function that the library hands out with state of its own. It must be safe with any values as its upvalues. */
typedef struct {
    lua_CFunction step;
    int upvalue_count;
} library_iterator;

/* Saved games hold places in this list: add only at the end. */
extern const library_iterator library_iterators[LIBRARY_ITERATORS];

void library_open(lua_State *lua);

#endif
