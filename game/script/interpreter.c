#include "script/interpreter.h"

#include "base/memory.h"
#include "base/text.h"
#include "script/api/api.h"
#include "script/heap/built_ins.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/library.h"

#include <stdlib.h>

const sandbox_budget setup_budget = {.instructions = 200000000, .processor_ms = 10000};

static uint32_t birth_order(const sandbox *box, uint32_t unit)
{
    const game_world *world = ((const map_script *)box)->world;
    return world ? world_birth_order(world, unit) : unit;
}

static int open_functions(lua_State *lua)
{
    library_open(lua);
    api_open(lua);
    built_ins_record(lua);
    return 0;
}

map_script *interpreter_create(const char *name, const system_access *system)
{
    map_script *script = memory_allocate(1, sizeof *script);
    script->name = text_duplicate(name);
    script->requests.host.system = system;
    sandbox_open(&script->box, system->processor_ms);
    script->box.unit_order = birth_order;
    /* This fails only when the process has no memory, which ends it everywhere. */
    if (!sandbox_run(&script->box, setup_budget, open_functions, NULL, NULL))
        abort();
    return script;
}

static int run_source(lua_State *lua)
{
    lua_newtable(lua);
    lua_setglobal(lua, SAVED_TABLE);
    chunk_run(lua, script_of(lua)->name, *(const char **)lua_touserdata(lua, 1), 0);
    return 0;
}

bool interpreter_run_source(map_script *script, const char *source, error_message *error)
{
    return sandbox_run(&script->box, setup_budget, run_source, &source, error);
}

void interpreter_free(map_script *script)
{
    sandbox_close(&script->box);
    triggers_free(&script->triggers);
    backlog_free(&script->backlog);
    free(script->name);
    free(script);
}
