#include "script/script.h"

#include "base/memory.h"
#include "base/text.h"
#include "script/api/api.h"
#include "script/dispatch.h"
#include "script/setup.h"
#include "script/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    SETUP_INSTRUCTIONS = 200 * 1000 * 1000,
    CONSOLE_INSTRUCTIONS = 50 * 1000 * 1000,
    TICK_INSTRUCTIONS = 10 * 1000 * 1000,
    SETUP_PROCESSOR_MS = 10000,
    CONSOLE_PROCESSOR_MS = 5000,
    TICK_PROCESSOR_MS = 2000,
    MELEE_HERO_BUTTONS = 3
};

void script_allow_setup(map_script *script)
{
    sandbox_allow(&script->box, SETUP_INSTRUCTIONS, SETUP_PROCESSOR_MS);
}

void script_report_fault(map_script *script, const error_message *fault)
{
    if (script->host.print && strcmp(fault->text, script->latest_fault.text) != 0)
        script->host.print(script->host.context, fault->text, true);
    script->latest_fault = *fault;
}

static int run_source(lua_State *lua)
{
    const map_script *script = script_of(lua);
    api_open(lua);
    lua_newtable(lua);
    lua_setglobal(lua, SAVED_TABLE);
    sandbox_run_text(lua, script->name, script->source, 0);
    return 0;
}

map_script *script_create(const char *name, const char *source, script_host host, error_message *error)
{
    map_script *script = memory_allocate(1, sizeof *script);
    sandbox_open(&script->box);
    script->host = host;
    script->name = text_duplicate(name);
    script->source = text_duplicate(source);
    script_allow_setup(script);
    if (sandbox_run(&script->box, run_source, NULL, error))
        return script;
    script_free(script);
    return NULL;
}

void script_free(map_script *script)
{
    if (!script)
        return;
    sandbox_close(&script->box);
    triggers_free(&script->triggers);
    backlog_clear(&script->backlog);
    free(script->name);
    free(script->source);
    free(script);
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
    script_allow_setup(script);
    bool drawn = sandbox_run(&script->box, run_config, NULL, error);
    script->draft = NULL;
    script->draft_rules = NULL;
    if (drawn)
        map_derive_cells(map);
    else
        map_free(map);
    return drawn;
}

static void announce_outcome(map_script *script, uint8_t player, const char *reason)
{
    match_outcome outcome = script->world->players[player].outcome;
    if (outcome == OUTCOME_NONE || script->announced & 1U << player)
        return;
    script->announced |= 1U << player;
    bool won = outcome == OUTCOME_VICTORY;
    requests_send(script, (script_request){.kind = SCRIPT_END_MATCH, .player = player, .on = won, .text = reason});
}

void script_end_match(map_script *script, uint8_t player, match_outcome outcome, const char *reason)
{
    announce_outcome(script, player, "");
    player_set_outcome(script->world, player, outcome);
    announce_outcome(script, player, reason);
}

static void announce_changes(map_script *script)
{
    if (script->quests_changed)
        requests_send(script, (script_request){.kind = SCRIPT_QUESTS_CHANGED, .player = SCRIPT_ALL_PLAYERS});
    script->quests_changed = false;
    for (int32_t player = 0; player < PLAYER_SLOTS; player++)
        announce_outcome(script, (uint8_t)player, "");
}

static void open_melee_match(map_script *script)
{
    script->quests[script->quest_count++] = (quest){
        .title = "Conquest",
        .description = "Destroy every building that your enemies have. You are defeated when your own last one falls.",
        .required = true,
        .discovered = true};
    script->quests_changed = true;
    requests_send(script, (script_request){.kind = SCRIPT_RESERVE_HERO_BUTTONS,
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
    script->world = world;
    /* Up to here every run drew the same numbers, so that a map looks the same in every match. */
    script->box.random.state = script->seed;
    setup_world(world);
    for (uint8_t player = 0; player < map->slot_count; player++)
        requests_send(script,
                      (script_request){.kind = SCRIPT_MOVE_CAMERA, .player = player, .at = map->slots[player].start});
    if (map->melee)
        open_melee_match(script);
    error_message fault;
    script_allow_setup(script);
    if (!sandbox_run(&script->box, run_main, NULL, &fault))
        script_report_fault(script, &fault);
    announce_changes(script);
}

void script_tick(map_script *script)
{
    requests_catch_up(script);
    sandbox_allow(&script->box, TICK_INSTRUCTIONS, TICK_PROCESSOR_MS);
    dispatch_triggers(script);
    announce_changes(script);
}

static int run_console_code(lua_State *lua)
{
    sandbox_run_text(lua, "console", *(const char **)lua_touserdata(lua, 1), 0);
    return 0;
}

bool script_evaluate(map_script *script, const char *code, error_message *error)
{
    requests_catch_up(script);
    sandbox_allow(&script->box, CONSOLE_INSTRUCTIONS, CONSOLE_PROCESSOR_MS);
    bool ran = sandbox_run(&script->box, run_console_code, &code, error);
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
        script_end_match(script, (uint8_t)player, OUTCOME_DEFEAT, "You surrendered.");
}

const quest *script_quests(const map_script *script, size_t *count)
{
    *count = script->quest_count;
    return script->quests;
}
