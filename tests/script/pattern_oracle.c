#include "tests/script/pattern_oracle.h"

#include "os/system.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/library.h"

#include <lualib.h>
#include <stdlib.h>

static const sandbox_budget budget = {.instructions = 200000, .processor_ms = 60000};

/* Ours runs first, so that the budget ends a case before Lua's own matcher could take long over it. */
static const char comparison[] =
    "local function all(library, ...)\n"
    "    local found, step = {}, library.gmatch(...)\n"
    "    repeat local first, second = step() found[#found + 1] = tostring(first) .. tostring(second) until not first\n"
    "    return table.concat(found, '|')\n"
    "end\n"
    "local function shown(succeeded, ...)\n"
    "    return succeeded and ('%q,'):rep(select('#', ...)):format(...) or 'error'\n"
    "end\n"
    "function Compare(text, pattern, replacement, start)\n"
    "    for i, try in ipairs({\n"
    "        function(library) return library.find(text, pattern, start) end,\n"
    "        function(library) return library.find(text, pattern, start, true) end,\n"
    "        function(library) return library.match(text, pattern) end,\n"
    "        function(library) return all(library, text, pattern, start) end,\n"
    "        function(library) return library.gsub(text, pattern, replacement) end,\n"
    "        function(library) return library.gsub(text, pattern, {a = 'A', b = false, 7, {}}, start) end,\n"
    "        function(library) return library.gsub(text, pattern, function(...) return select(-1, ...) end) end}) do\n"
    "        local ours = shown(pcall(try, string))\n"
    "        local theirs = shown(pcall(try, Original))\n"
    "        assert(ours == theirs, ('%d: %q in %q: %s, not %s'):format(i, pattern, text, ours, theirs))\n"
    "    end\n"
    "end";

typedef struct {
    byte_reader texts[3];
    int start;
} pattern_case;

static int open_both(lua_State *lua)
{
    luaopen_string(lua);
    lua_setglobal(lua, "Original");
    library_open(lua);
    chunk_run(lua, "oracle", comparison, 0);
    return 0;
}

void pattern_oracle_open(sandbox *box)
{
    sandbox_open(box, this_system.processor_ms);
    if (!sandbox_run(box, budget, open_both, NULL, NULL))
        abort();
}

static int compare(lua_State *lua)
{
    const pattern_case *tried = lua_touserdata(lua, 1);
    lua_getglobal(lua, "Compare");
    for (int i = 0; i < 3; i++)
        lua_pushlstring(lua, (const char *)tried->texts[i].data, tried->texts[i].size);
    lua_pushinteger(lua, tried->start);
    lua_call(lua, 4, 0);
    return 0;
}

bool pattern_oracle_agrees(sandbox *box, byte_reader text, byte_reader pattern, byte_reader replacement, int start,
                           error_message *error)
{
    pattern_case tried = {{text, pattern, replacement}, start};
    return sandbox_run(box, budget, compare, &tried, error) || sandbox_spent(box);
}
