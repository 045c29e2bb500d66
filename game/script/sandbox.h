/* A Lua state that reaches nothing outside itself, and runs under budgets of memory and instructions. */
#ifndef SCRIPT_SANDBOX_H
#define SCRIPT_SANDBOX_H

#include "base/error.h"
#include "base/random.h"

#include <lauxlib.h>
#include <stddef.h>

enum {
    SANDBOX_MEMORY_MB = 64,
    SANDBOX_LONGEST_TEXT = 4 << 20
};

/* It must stay where it was opened. */
typedef struct {
    lua_State *lua;
    random_state random;
    size_t memory_used, memory_allowed;
    int64_t instructions_left;
    /* Processor time is a backstop for the few instructions whose cost has no bound, such as comparing long texts. */
    int64_t deadline_ms, allowed_ms;
} sandbox;

void sandbox_open(sandbox *box);
void sandbox_close(sandbox *box);
sandbox *sandbox_of(lua_State *lua);

/* Sets the budget that the following runs share. */
void sandbox_allow(sandbox *box, int64_t instructions, int64_t processor_ms);
/* Whether the budget ran out. */
bool sandbox_spent(const sandbox *box);
/* For work in C, which the instruction count does not see. Raises an error when the budget has run out. */
void sandbox_charge(lua_State *lua, int64_t instructions);

/* Every use of the state goes through here, since any Lua call can raise an error. The argument is at index 1. */
bool sandbox_run(sandbox *box, lua_CFunction body, void *argument, error_message *error);
/* Runs source text, never a binary chunk, and leaves that many results. Errors call it `name`. */
void sandbox_run_text(lua_State *lua, const char *name, const char *text, int results);
/* As luaL_error with printf's formats, naming the nearest line of Lua however deep in C the fault lies. */
_Noreturn void sandbox_fail(lua_State *lua, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
