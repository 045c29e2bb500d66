#include "tests/ai/contest.h"
#include "content/rules_files.h"
#include "sim/creation.h"
#include "sim/melee.h"
#include "sim/tick.h"

#include "base/memory.h"
#include "os/file.h"
#include "os/system.h"
#include "script/map_loader.h"

#include <stdio.h>
#include <stdlib.h>

static contest *create(const char *map, uint64_t seed, bool draws_starts)
{
    contest *match = memory_allocate(1, sizeof *match);
    error_message error;
    if (rules_load(&match->rules, &disk_files, &error))
        match->script =
            map_load(&(map_request){.name = map, .rules = &match->rules, .seed = seed, .host.system = &this_system},
                     &match->map, &error);
    if (!match->script) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    match->world = world_create(&match->rules, &match->map, seed);
    if (draws_starts)
        world_draw_starts(match->world);
    script_start(match->script, &match->map, match->world);
    return match;
}

contest *contest_create(const char *map, uint64_t seed)
{
    return create(map, seed, false);
}

contest *contest_create_drawn(const char *map, uint64_t seed)
{
    return create(map, seed, true);
}

void contest_destroy(contest *match)
{
    for (int player = 0; player < PLAYER_SLOTS; player++)
        computer_destroy(match->computers[player]);
    script_free(match->script);
    world_destroy(match->world);
    map_free(&match->map);
    rules_free(&match->rules);
    free(match);
}

void contest_tick(contest *match)
{
    world_clear_changes(match->world);
    for (int player = 0; player < PLAYER_SLOTS; player++)
        if (match->computers[player])
            computer_tick(match->computers[player], match->world);
    world_tick(match->world);
    script_tick(match->script);
    for (size_t i = 0; match->observe && i < match->world->changes.event_count; i++)
        match->observe(match->context, match->world, &match->world->changes.events[i]);
}

match_outcome contest_run(contest *match, uint32_t last_tick)
{
    while (match->world->tick < last_tick && match->world->players[0].outcome == OUTCOME_NONE)
        contest_tick(match);
    return match->world->players[0].outcome;
}
