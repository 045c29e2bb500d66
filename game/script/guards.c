#include "script/guards.h"

#include "base/memory.h"
#include "script/library.h"
#include "script/sandbox.h"

#include <lualib.h>
#include <string.h>

enum {
    MOST_PATTERN_STEPS = 200 * 1000 * 1000,
    /* A match nearly always takes far fewer steps than its worst case, which the backstop of time is there for. */
    PATTERN_STEPS_PER_INSTRUCTION = 2000,
    CHARACTERS_PER_INSTRUCTION = 16,
    MOST_ELEMENTS = 1 << 24
};

/* Each returns what the call costs in instructions, or raises an error. */
typedef int64_t guard(lua_State *lua);

static size_t class_size(const char *item, size_t left)
{
    if (item[0] == '%')
        return left > 1 ? 2 : 1;
    if (item[0] != '[')
        return 1;
    size_t size = left > 1 && item[1] == '^' ? 2 : 1;
    do
        size += size < left && item[size] == '%' ? 2 : 1;
    while (size < left && item[size] != ']');
    return size < left ? size + 1 : left;
}

/* With k repetitions, a subject of n characters can be divided among them in at most (n + k) choose k ways. */
static double worst_pattern_steps(const char *pattern, size_t size, double subject, bool anchored)
{
    double ways = anchored ? 1 : subject + 1, repetitions = anchored ? 0 : 1;
    for (size_t at = 0; at < size && ways <= MOST_PATTERN_STEPS;) {
        if (pattern[at] == '%' && at + 1 < size && pattern[at + 1] && strchr("b123456789", pattern[at + 1])) {
            ways *= subject + 1;
            at += pattern[at + 1] == 'b' ? 4 : 2;
            continue;
        }
        at += class_size(pattern + at, size - at);
        if (at == size || !pattern[at] || !strchr("*+-?", pattern[at]))
            continue;
        /* A repetition at the very end always succeeds at its first try. */
        if (at + 1 + strspn(pattern + at + 1, ")") == size)
            return (ways + subject) * (double)size;
        if (pattern[at++] == '?') {
            ways *= 2;
        } else {
            repetitions++;
            ways *= (subject + repetitions) / repetitions;
        }
    }
    return ways * (double)size;
}

static int64_t pattern_cost(lua_State *lua, bool may_anchor, bool plain)
{
    size_t subject = 0, size = 0;
    luaL_checklstring(lua, 1, &subject);
    const char *pattern = luaL_checklstring(lua, 2, &size);
    double steps = plain ? (double)subject * (double)size / CHARACTERS_PER_INSTRUCTION
                         : worst_pattern_steps(pattern, size, (double)subject, may_anchor && pattern[0] == '^');
    if (steps > MOST_PATTERN_STEPS)
        sandbox_fail(lua, "this pattern could take too long on %zu characters; simplify it or split the text", subject);
    return (int64_t)steps / PATTERN_STEPS_PER_INSTRUCTION;
}

static int64_t guard_find(lua_State *lua)
{
    return pattern_cost(lua, true, lua_toboolean(lua, 4));
}

static int64_t guard_match(lua_State *lua)
{
    return pattern_cost(lua, true, false);
}

static int64_t guard_gmatch(lua_State *lua)
{
    return pattern_cost(lua, false, false);
}

static int64_t guard_gsub(lua_State *lua)
{
    int64_t cost = pattern_cost(lua, true, false);
    double replacing = lua_isstring(lua, 3) ? (double)lua_rawlen(lua, 1) * (double)lua_rawlen(lua, 3) : 0;
    luaL_argcheck(lua, replacing <= MOST_PATTERN_STEPS, 3, "the result could be too long");
    return cost + (int64_t)lua_rawlen(lua, 1) / CHARACTERS_PER_INSTRUCTION;
}

static int64_t guard_repeat(lua_State *lua)
{
    size_t size = 0, separator = 0;
    luaL_checklstring(lua, 1, &size);
    luaL_optlstring(lua, 3, "", &separator);
    lua_Integer count = luaL_checkinteger(lua, 2);
    if ((double)count * (double)(size + separator ? size + separator : 1) > SANDBOX_LONGEST_TEXT)
        sandbox_fail(lua, "string.rep would pass its memory limit of %d MB", SANDBOX_LONGEST_TEXT >> 20);
    return count > 0 ? count / CHARACTERS_PER_INSTRUCTION : 0;
}

/* Addresses differ from run to run, so none may reach a script. */
static int64_t guard_format(lua_State *lua)
{
    size_t size = 0;
    const char *format = luaL_checklstring(lua, 1, &size);
    for (size_t at = 0; at < size; at++) {
        if (format[at] != '%')
            continue;
        at += 1 + strspn(format + at + 1, "-+ #.0123456789");
        luaL_argcheck(lua, format[at] != 'p', 1, "%p is not available");
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_type(lua, i) == LUA_TLIGHTUSERDATA || lua_type(lua, i) >= LUA_TTABLE) {
            library_push_text(lua, i);
            lua_replace(lua, i);
        }
    }
    return (int64_t)size / CHARACTERS_PER_INSTRUCTION;
}

static int64_t span_cost(lua_State *lua, lua_Integer first, lua_Integer last)
{
    if (last > first && (uint64_t)last - (uint64_t)first > MOST_ELEMENTS)
        sandbox_fail(lua, "the range has more than %d elements", MOST_ELEMENTS);
    return last > first ? last - first : 0;
}

/* A __len could give one length here and another to the function itself. */
static lua_Integer plain_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1, "a table with __len is not supported");
    return (lua_Integer)lua_rawlen(lua, 1);
}

static int64_t guard_insert(lua_State *lua)
{
    lua_Integer length = plain_length(lua);
    return lua_gettop(lua) > 2 ? span_cost(lua, luaL_checkinteger(lua, 2), length) : 0;
}

static int64_t guard_remove(lua_State *lua)
{
    lua_Integer length = plain_length(lua);
    return span_cost(lua, luaL_optinteger(lua, 2, length), length);
}

static int64_t guard_move(lua_State *lua)
{
    return span_cost(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
}

static int64_t guard_concat(lua_State *lua)
{
    return span_cost(lua, luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, plain_length(lua)));
}

static int64_t guard_unpack(lua_State *lua)
{
    return span_cost(lua, luaL_optinteger(lua, 2, 1), luaL_optinteger(lua, 3, plain_length(lua)));
}

/* A finaliser runs with no hook, and both it and a weak table depend on when memory happens to be collected. */
static int64_t guard_metatable(lua_State *lua)
{
    static const char *const refused[] = {"__gc", "__mode"};
    for (size_t i = 0; lua_istable(lua, 2) && i < COUNT_OF(refused); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            sandbox_fail(lua, "%s is not available to map scripts", refused[i]);
        lua_pop(lua, 1);
    }
    return 0;
}

static const struct {
    const char *library, *name;
    guard *check;
} guards[] = {
    {LUA_STRLIBNAME, "find", guard_find},     {LUA_STRLIBNAME, "match", guard_match},
    {LUA_STRLIBNAME, "gmatch", guard_gmatch}, {LUA_STRLIBNAME, "gsub", guard_gsub},
    {LUA_STRLIBNAME, "rep", guard_repeat},    {LUA_STRLIBNAME, "format", guard_format},
    {LUA_TABLIBNAME, "insert", guard_insert}, {LUA_TABLIBNAME, "remove", guard_remove},
    {LUA_TABLIBNAME, "move", guard_move},     {LUA_TABLIBNAME, "concat", guard_concat},
    {LUA_TABLIBNAME, "unpack", guard_unpack}, {LUA_GNAME, "setmetatable", guard_metatable},
};

/* The original runs in this same frame, so that its errors keep the function's name and the script's line. */
static int call_guarded(lua_State *lua)
{
    sandbox_charge(lua, guards[lua_tointeger(lua, lua_upvalueindex(2))].check(lua));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void guards_install(lua_State *lua)
{
    for (size_t i = 0; i < COUNT_OF(guards); i++) {
        lua_getglobal(lua, guards[i].library);
        lua_getfield(lua, -1, guards[i].name);
        lua_pushinteger(lua, (lua_Integer)i);
        lua_pushcclosure(lua, call_guarded, 2);
        lua_setfield(lua, -2, guards[i].name);
        lua_pop(lua, 1);
    }
}
