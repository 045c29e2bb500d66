#include "script/sandbox/sandbox.h"

#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    HOOK_INTERVAL = 500,
    /* Lua can name no line when an allocation fails, so the hook refuses first, and this only catches one huge leap. */
    MEMORY_LEAP = 2 * SANDBOX_MEMORY_MB << 20,
    /* Lets a script that is over the limit run the code that frees its memory. */
    MEMORY_SLACK = 64 << 10,
    BYTES_PER_INSTRUCTION = 256,
    PLACE_SIZE = LUA_IDSIZE + 16
};

static void check_budgets(lua_State *lua, lua_Debug *where);

static void check_every(lua_State *lua, int instructions)
{
    /* Setting the hook walks the whole call stack. */
    if (lua_gethookcount(lua) != instructions)
        lua_sethook(lua, check_budgets, LUA_MASKCOUNT, instructions);
}

static size_t memory_limit(const sandbox *box)
{
    return (SANDBOX_MEMORY_MB + box->budget.spare_memory_mb) << 20;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    sandbox *box = context;
    size_t others = box->memory_used - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        box->memory_used = others;
        return NULL;
    }
    size_t ceiling = memory_limit(box) + MEMORY_LEAP;
    void *resized = others <= ceiling && size <= ceiling - others ? realloc(block, size) : NULL;
    if (!resized)
        return NULL;
    box->memory_used = others + size;
    box->instructions_left -= (int64_t)(size / BYTES_PER_INSTRUCTION);
    if (box->lua && box->memory_used > box->memory_allowed)
        check_every(box->lua, 1);
    return resized;
}

static void find_place(lua_State *lua, char place[PLACE_SIZE])
{
    lua_Debug frame;
    place[0] = '\0';
    for (int level = 0; !place[0] && lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0)
            text_format(place, PLACE_SIZE, "%s:%d: ", frame.short_src, frame.currentline);
    }
}

void sandbox_fail(lua_State *lua, const char *format, ...)
{
    char place[PLACE_SIZE], cause[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    find_place(lua, place);
    lua_pushfstring(lua, "%s%s", place, cause);
    lua_error(lua);
    abort();
}

/* The clock starts late, since most runs are too short to need it. */
static void read_clock(sandbox *box)
{
    int64_t now_ms = box->processor_ms();
    if (!box->timed)
        box->started_ms = now_ms;
    box->timed = true;
    box->elapsed_ms = now_ms - box->started_ms;
}

void sandbox_charge(lua_State *lua, int64_t instructions)
{
    sandbox *box = sandbox_of(lua);
    assert(instructions >= 0);
    box->instructions_left -= instructions;
    if (instructions >= HOOK_INTERVAL)
        read_clock(box);
    if (!sandbox_spent(box))
        return;
    /* A pcall would swallow the error, so from now on every instruction raises it again. */
    check_every(lua, 1);
    sandbox_fail(lua, "the script ran past its instruction budget; is there an endless loop?");
}

static void check_budgets(lua_State *lua, lua_Debug *where)
{
    (void)where;
    sandbox *box = sandbox_of(lua);
    sandbox_charge(lua, HOOK_INTERVAL);
    if (box->memory_used > box->memory_allowed)
        lua_gc(lua, LUA_GCCOLLECT);
    if (box->memory_used > box->memory_allowed)
        sandbox_fail(lua, "the script ran past its memory budget of %d MB", SANDBOX_MEMORY_MB);
    check_every(lua, HOOK_INTERVAL);
}

void sandbox_open(sandbox *box, int64_t (*processor_ms)(void))
{
    *box = (sandbox){.processor_ms = processor_ms};
    box->lua = lua_newstate(allocate, box);
    /* Far below the budget, this fails only when the process has no memory, which ends it everywhere. */
    if (!box->lua)
        abort();
}

void sandbox_close(sandbox *box)
{
    lua_State *lua = box->lua;
    box->lua = NULL;
    lua_close(lua);
    assert(box->memory_used == 0);
}

sandbox *sandbox_of(lua_State *lua)
{
    void *box = NULL;
    lua_getallocf(lua, &box);
    return box;
}

void sandbox_register_weak_table(lua_State *lua, const char *name)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, name);
}

bool sandbox_spent(const sandbox *box)
{
    return box->instructions_left < 0 || box->elapsed_ms > box->budget.processor_ms;
}

int64_t sandbox_used(const sandbox *box)
{
    int64_t counted = box->budget.instructions - box->instructions_left;
    int64_t timed = box->budget.instructions / box->budget.processor_ms * box->elapsed_ms;
    return counted > timed ? counted : timed;
}

bool sandbox_names_place(const char *message)
{
    for (const char *colon = message; (colon = strchr(colon, ':')); colon++) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits && colon[digits + 1] == ':')
            return true;
    }
    return false;
}

/* It must call nothing of the script's: after an error in the hook, no budget applies here. */
static int describe_error(lua_State *lua)
{
    const char *message = lua_tostring(lua, 1);
    if (!message)
        message = lua_pushfstring(lua, "the script raised a %s value as an error", luaL_typename(lua, 1));
    char place[PLACE_SIZE] = "";
    if (!sandbox_names_place(message))
        find_place(lua, place);
    lua_pushfstring(lua, "%s%s", place, message);
    return 1;
}

bool sandbox_run(sandbox *box, sandbox_budget budget, lua_CFunction body, void *argument, error_message *error)
{
    lua_State *lua = box->lua;
    assert(!lua_getstack(lua, 0, &(lua_Debug){0}) && "runs do not nest");
    box->run++;
    box->budget = budget;
    size_t limit = memory_limit(box);
    if (box->memory_used > limit)
        lua_gc(lua, LUA_GCCOLLECT);
    box->memory_allowed = box->memory_used > limit ? box->memory_used + MEMORY_SLACK : limit;
    box->instructions_left = budget.instructions;
    box->elapsed_ms = 0;
    box->timed = false;
    lua_sethook(lua, check_budgets, LUA_MASKCOUNT, HOOK_INTERVAL);
    lua_pushcfunction(lua, describe_error);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, argument);
    int status = lua_pcall(lua, 1, 0, 1);
    if (status == LUA_ERRMEM)
        error_set(error, "the script ran past its memory budget of %d MB", SANDBOX_MEMORY_MB);
    else if (status != LUA_OK)
        error_set(error, "%s", lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "the script failed");
    lua_settop(lua, 0);
    for (char *at = error && status != LUA_OK ? error->text : NULL; at && (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    return status == LUA_OK;
}
