/* What a map's script holds, for the files that give Lua its functions. */
#ifndef SCRIPT_STATE_H
#define SCRIPT_STATE_H

#include "script/backlog.h"
#include "script/requests.h"
#include "script/sandbox.h"
#include "script/script.h"
#include "script/triggers.h"
#include "sim/world.h"

#define SAVED_TABLE "Saved"

struct map_script {
    /* First, so that a Lua state leads to its script. */
    sandbox box;
    script_host host;
    char *name, *source;
    uint64_t seed;

    /* Only while `config` runs. With no rules, any type may be placed. */
    game_map *draft;
    const game_rules *draft_rules;
    /* NULL until the match starts. */
    game_world *world;

    trigger_list triggers;
    event_backlog backlog;
    lasting_requests lasting;
    quest quests[SCRIPT_MOST_QUESTS];
    size_t quest_count;
    bool quests_changed;
    /* The bit 1 << player for each whose outcome the host has been told. */
    uint32_t announced;
    /* A handler that fails on every tick is reported once. */
    error_message latest_fault;
};

static inline map_script *script_of(lua_State *lua)
{
    return (map_script *)sandbox_of(lua);
}

/* Runs the source's top level, which defines its functions. NULL on failure. */
map_script *script_create(const char *name, const char *source, script_host host, error_message *error);
/* Runs `config`, which draws the map. On failure the map is zeroed. `rules` may be NULL. */
bool script_configure(map_script *script, game_map *map, const game_rules *rules, error_message *error);

/* The budget of work that happens once, such as loading. */
void script_allow_setup(map_script *script);
void script_report_fault(map_script *script, const error_message *fault);
/* Gives the player that outcome, unless they have one, and tells the host once. */
void script_end_match(map_script *script, uint8_t player, match_outcome outcome, const char *reason);

#endif
