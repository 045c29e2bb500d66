/* A Lua state that reaches nothing outside itself, and runs under budgets of memory and instructions. */
#ifndef SCRIPT_SANDBOX_SANDBOX_H
#define SCRIPT_SANDBOX_SANDBOX_H

#include "base/error.h"
#include "base/random.h"
#include "sim/state/order.h"

#include <lauxlib.h>
#include <stddef.h>

enum {
    SANDBOX_MEMORY_MB = 64
};

/* What one run may use. */
typedef struct {
    int64_t instructions;
    /* Processor time is a backstop for the few instructions whose cost has no bound, such as comparing long texts. */
    int64_t processor_ms;
    /* Beyond SANDBOX_MEMORY_MB, for work of ours that needs room beside the script's own data. */
    size_t spare_memory_mb;
} sandbox_budget;

/* It must stay where it was opened. */
typedef struct sandbox {
    lua_State *lua;
    int64_t (*processor_ms)(void);
    random_state random;
    /* May be NULL. It gives a unit's place in the order of creation, which its id need not show. */
    uint32_t (*unit_order)(const struct sandbox *box, uint32_t unit);
    size_t memory_used, memory_allowed;
    /* Counts the runs. The fields below describe the latest. */
    uint64_t run;
    sandbox_budget budget;
    int64_t instructions_left, started_ms, elapsed_ms;
    bool timed;
} sandbox;

/* It starts with no globals at all. */
void sandbox_open(sandbox *box, int64_t (*processor_ms)(void));
void sandbox_close(sandbox *box);
sandbox *sandbox_of(lua_State *lua);

/* Every use of the state goes through here, since any Lua call can raise an error. The argument is at index 1. */
bool sandbox_run(sandbox *box, sandbox_budget budget, lua_CFunction body, void *argument, error_message *error);
/* Whether the latest run went past its instructions or its time. */
bool sandbox_spent(const sandbox *box);
/* The instructions that the latest run used, or their equal in time if that is a larger share of its budget. */
int64_t sandbox_used(const sandbox *box);

/* For work in C, which the instruction count does not see. Raises an error when the budget has run out. */
void sandbox_charge(lua_State *lua, int64_t instructions);
/* As luaL_error with printf's formats, naming the nearest line of Lua however deep in C the fault lies. */
_Noreturn void sandbox_fail(lua_State *lua, const char *format, ...) PRINTF_LIKE(2, 3);
/* Whether a message of Lua's has a file and line. */
bool sandbox_names_place(const char *message);

/* Puts a table in the registry whose entries go when nothing else holds their keys. */
void sandbox_register_weak_table(lua_State *lua, const char *name);

#endif
