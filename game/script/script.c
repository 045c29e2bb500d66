#include "script/script.h"

#include "content/map_markers.h"
#include "script/dispatch.h"
#include "script/interpreter.h"
#include "script/sandbox/chunk.h"
#include "script/saving.h"
#include "script/setup.h"
#include "sim/melee.h"

#include <assert.h>

enum {
    MELEE_HERO_BUTTONS = 3
};

static const sandbox_budget console_budget = {.instructions = 50000000, .processor_ms = 5000};

map_script *script_create(const char *name, const char *source, script_host host, error_message *error)
{
    map_script *script = interpreter_create(name, host.system);
    script->requests.host = host;
    if (interpreter_run_source(script, source, error))
        return script;
    interpreter_free(script);
    return NULL;
}

void script_free(map_script *script)
{
    if (script)
        interpreter_free(script);
}

static int run_config(lua_State *lua)
{
    const map_script *script = script_of(lua);
    if (lua_getglobal(lua, "config") != LUA_TFUNCTION)
        sandbox_fail(lua, "%s: there is no function config, which must call DefineMap", script->name);
    lua_call(lua, 0, 0);
    if (!script->draft->vertices)
        sandbox_fail(lua, "%s: config did not call DefineMap", script->name);
    if (!script->draft->slot_count)
        sandbox_fail(lua, "%s: config did not call AddPlayer", script->name);
    return 0;
}

bool script_configure(map_script *script, game_map *map, const game_rules *rules, error_message *error)
{
    *map = (game_map){0};
    script->draft = map;
    script->draft_rules = rules;
    bool drawn = sandbox_run(&script->box, setup_budget, run_config, NULL, error);
    script->draft = NULL;
    script->draft_rules = NULL;
    if (drawn)
        map_derive_cells(map);
    else
        map_free(map);
    return drawn;
}

static void announce_changes(map_script *script)
{
    if (script->quests_changed)
        requests_send(&script->requests, (script_request){.kind = SCRIPT_QUESTS_CHANGED, .player = SCRIPT_ALL_PLAYERS});
    script->quests_changed = false;
    for (int32_t player = 0; player < PLAYER_SLOTS; player++)
        requests_announce_outcome(&script->requests, script->world, (uint8_t)player, "");
}

static void open_melee_match(map_script *script)
{
    script->quests[script->quest_count++] = (quest){
        .title = "Conquest",
        .description = "Destroy every building that your enemies have. You lose when your side's last one falls.",
        .required = true,
        .discovered = true};
    script->quests_changed = true;
    requests_send(&script->requests, (script_request){.kind = SCRIPT_RESERVE_HERO_BUTTONS,
                                                      .player = SCRIPT_ALL_PLAYERS,
                                                      .count = MELEE_HERO_BUTTONS});
}

static int run_main(lua_State *lua)
{
    if (lua_getglobal(lua, "main") != LUA_TNIL)
        lua_call(lua, 0, 0);
    return 0;
}

void script_start(map_script *script, const game_map *map, game_world *world)
{
    assert(!script->world && map == world->map);
    script->world = world;
    /* Up to here every run drew the same numbers, so that a map looks the same in every match. */
    script->box.random.state = script->seed;
    setup_world(world);
    for (uint8_t player = 0; player < map->slot_count; player++)
        requests_send(&script->requests, (script_request){.kind = SCRIPT_MOVE_CAMERA,
                                                          .player = player,
                                                          .at = map_opening_view(map, player_start(world, player))});
    if (map->melee)
        open_melee_match(script);
    error_message fault;
    if (!sandbox_run(&script->box, setup_budget, run_main, NULL, &fault))
        requests_report_fault(&script->requests, &fault);
    announce_changes(script);
}

static void catch_up(map_script *script)
{
    if (script->requests.unsent)
        running_resume(&script->running, &script->requests, script->world->tick);
    requests_catch_up(&script->requests);
}

void script_tick(map_script *script)
{
    catch_up(script);
    dispatch_triggers(script);
    announce_changes(script);
}

static int run_console_code(lua_State *lua)
{
    chunk_run(lua, "console", *(const char **)lua_touserdata(lua, 1), 0);
    return 0;
}

bool script_evaluate(map_script *script, const char *code, error_message *error)
{
    catch_up(script);
    bool ran = sandbox_run(&script->box, console_budget, run_console_code, &code, error);
    if (script->world)
        announce_changes(script);
    return ran;
}

void script_player_did(map_script *script, int32_t player, const char *text)
{
    triggers_note_act(&script->triggers, CAUSE_PLAYER_DID, player, text);
}

void script_skip_cinematic(map_script *script, int32_t player)
{
    triggers_note_act(&script->triggers, CAUSE_CINEMATIC_SKIPPED, player, "");
}

void script_surrender(map_script *script, int32_t player)
{
    if (player >= 0 && player < PLAYER_SLOTS)
        requests_end_match(&script->requests, script->world, (uint8_t)player, OUTCOME_DEFEAT, "");
}

const quest *script_quests(const map_script *script, size_t *count)
{
    *count = script->quest_count;
    return script->quests;
}

bool script_save(map_script *script, byte_writer *writer, error_message *error)
{
    assert(script->world);
    return saving_write(script, writer, error) || error_prefix(error, "%s cannot be saved", script->name);
}

map_script *script_restore(byte_reader *reader, const game_map *map, game_world *world, script_host host,
                           error_message *error)
{
    assert(map == world->map);
    map_script *script = saving_read(reader, host.system, error);
    if (script) {
        script->requests.host = host;
        script->world = world;
    }
    return script;
}
