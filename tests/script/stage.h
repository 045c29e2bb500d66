/* A map, its script and a world, with a host that writes down what the script asks of it. */
#ifndef TESTS_SCRIPT_STAGE_H
#define TESTS_SCRIPT_STAGE_H

#include "script/map_loader.h"
#include "sim/state/world.h"

enum {
    STAGE_LOG_SIZE = 8192
};

typedef struct {
    game_rules rules;
    game_map map;
    map_script *script;
    game_world *world;
    /* Each line ends with "\n", and an error's begins with "error: ". */
    char printed[STAGE_LOG_SIZE];
    /* The latest of each kind. Its texts are not kept, except the latest of all in `text`. */
    script_request requests[SCRIPT_WATCH_CONTROLS + 1];
    unsigned request_counts[SCRIPT_WATCH_CONTROLS + 1];
    char text[SCRIPT_TEXT_SIZE];
    error_message error;
} stage;

/* With the shipped rules and no map. */
stage *stage_create(void);
void stage_destroy(stage *play);
script_host stage_host(stage *play);

/* Each replaces the match that was there. On failure `error` has the cause. */
bool stage_load(stage *play, const char *map_name, uint64_t seed);
void stage_start(stage *play);
/* A small, flat map for three players, with that source after its `config`. Errors call it test.lua. */
bool stage_start_source(stage *play, const char *source);
/* Replaces world and script by what their saved bytes give. */
bool stage_reload(stage *play);

void stage_run(stage *play, int ticks);
/* What the code printed, without the last line end, or else "error: " and the cause. */
const char *stage_lua(stage *play, const char *code);

#endif
