/* Map scripts. The input up to its first zero is console code; the rest changes the bytes that the script saves. */
#include "base/memory.h"
#include "content/rules_files.h"
#include "os/file.h"
#include "os/system.h"
#include "script/literals.h"
#include "script/sandbox/chunk.h"
#include "script/script.h"
#include "script/state/state.h"
#include "sim/creation.h"
#include "sim/tick.h"

#include <stdlib.h>
#include <string.h>

enum {
    INSTRUCTIONS = 20000,
    TICKS = 4
};

static const char source[] = "function config() DefineMap('', 8, 8) AddPlayer('person', 0, 0) end "
                             "function Count(...) Saved[#Saved + 1] = {...} end";

static int run_input(lua_State *lua)
{
    chunk_run(lua, "input", lua_touserdata(lua, 1), 0);
    return 0;
}

static void restore_changed(byte_writer *saved, byte_reader changes, game_world *world)
{
    bool unchanged = reader_left(&changes) < 3;
    while (reader_left(&changes) >= 3) {
        size_t offset = saved->size - 1 - read_u16(&changes) % saved->size;
        saved->data[offset] = read_u8(&changes);
    }
    byte_reader reader = reader_of(saved);
    map_script *restored = script_restore(&reader, world->map, world, (script_host){.system = &this_system}, NULL);
    if (unchanged && !(restored && reader_finished(&reader)))
        abort();
    /* Whatever loads must save again. */
    byte_writer again = {0};
    if (restored && !script_save(restored, &again, NULL))
        abort();
    writer_free(&again);
    for (int tick = 0; restored && tick < TICKS; tick++) {
        world_tick(world);
        script_tick(restored);
        world_clear_changes(world);
    }
    script_free(restored);
}

/* Most inputs are not Lua at all, and making a world for each would take nearly all of the time. */
static bool compiles(const uint8_t *code, size_t size)
{
    lua_State *lua = luaL_newstate();
    bool compiled = luaL_loadbufferx(lua, (const char *)code, size, "input", "t") == LUA_OK;
    lua_close(lua);
    return compiled;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t code_size = size ? strnlen((const char *)data, size) : 0;
    if (!compiles(data, code_size))
        return 0;
    static game_rules rules;
    game_map map;
    map_script *script = script_create("fuzz.lua", source, (script_host){.system = &this_system}, NULL);
    if ((!rules.types && !rules_load(&rules, &disk_files, NULL)) || !script ||
        !script_configure(script, &map, &rules, NULL))
        abort();
    game_world *world = world_create(&rules, &map, 1);
    script_start(script, &map, world);

    char *code = memory_allocate(code_size + 1, 1);
    memcpy(code, data, code_size);
    literals_check("input", code, &(reader_notes){0});
    sandbox_run(&script->box, (sandbox_budget){.instructions = INSTRUCTIONS, .processor_ms = INT32_MAX}, run_input,
                code, NULL);
    byte_writer saved = {0};
    if (!script_save(script, &saved, NULL))
        abort();
    restore_changed(&saved, reader_over(data + code_size, size - code_size), world);

    writer_free(&saved);
    free(code);
    script_free(script);
    world_destroy(world);
    map_free(&map);
    return 0;
}
