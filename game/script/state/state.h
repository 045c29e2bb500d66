/* What a map's script holds, for the files that give Lua its functions. */
#ifndef SCRIPT_STATE_STATE_H
#define SCRIPT_STATE_STATE_H

#include "script/sandbox/sandbox.h"
#include "script/state/backlog.h"
#include "script/state/requests.h"
#include "script/state/running.h"
#include "script/state/triggers.h"

/* In Lua's registry: under the id of each trigger, the function that it calls, unless it has a handler's name. */
#define HANDLERS_TABLE "handlers"

typedef struct map_script {
    /* First, so that a Lua state leads to its script. */
    sandbox box;
    request_sender requests;
    running_requests running;
    char *name;
    uint64_t seed;

    /* Only while `config` runs. With no rules, any type may be placed. */
    game_map *draft;
    const game_rules *draft_rules;
    /* NULL until the match starts. */
    game_world *world;

    trigger_list triggers;
    event_backlog backlog;
    quest quests[SCRIPT_MOST_QUESTS];
    size_t quest_count;
    bool quests_changed;
} map_script;

static inline map_script *script_of(lua_State *lua)
{
    return (map_script *)sandbox_of(lua);
}

/* Lets go of its handler too. It does nothing if there is no such trigger. */
void script_destroy_trigger(lua_State *lua, uint32_t id);

#endif
