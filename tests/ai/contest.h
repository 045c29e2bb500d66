/* A melee match among computer players, with no server: rules, map, script and world, ticked as a server would. */
#ifndef TESTS_AI_CONTEST_H
#define TESTS_AI_CONTEST_H

#include "ai/computer.h"
#include "script/script.h"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
};

typedef struct {
    game_rules rules;
    game_map map;
    map_script *script;
    game_world *world;
    /* A slot with none does nothing. */
    computer_player *computers[PLAYER_SLOTS];
    /* If it is set, it is given each event. */
    void (*observe)(void *context, const game_world *world, const world_event *event);
    void *context;
} contest;

/* Ends the process if the map does not load. */
contest *contest_create(const char *map, uint64_t seed);
/* The same, with the starts drawn as for a match from the menu. */
contest *contest_create_drawn(const char *map, uint64_t seed);
void contest_destroy(contest *match);

void contest_tick(contest *match);
/* Runs until player 0 has won or lost, or until that tick. Returns player 0's outcome. */
match_outcome contest_run(contest *match, uint32_t last_tick);

#endif
