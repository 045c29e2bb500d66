/* A client with no server, a config folder of its own, and a record of all that it printed. */
#ifndef TESTS_CLIENT_DESK_H
#define TESTS_CLIENT_DESK_H

#include "client/parts.h"
#include "tests/base/scratch.h"

enum {
    TRANSCRIPT_SIZE = 1 << 16
};

typedef struct {
    scratch *folder;
    game_client *client;
    char printed[TRANSCRIPT_SIZE];
    /* What the host's `lua`, `save` and `load` were last given, and the match that was last asked for. */
    char given[MUSTER_STATEMENT_SIZE];
    match_setup setup;
    char *config;
} desk;

int desk_create(void **state);
int desk_remove(void **state);
#define desk_test(test) cmocka_unit_test_setup_teardown(test, desk_create, desk_remove)

/* Ends the running client, as a player who quits does, and starts another. `profile` may be NULL. */
void desk_restart(desk *d, const char *profile);
/* Writes config.cfg and restarts. */
void desk_configure(desk *d, const char *text);
/* Runs the line, and returns what it printed. */
const char *desk_try(desk *d, const char *line);
/* The same for a line that must not fail. */
const char *desk_run(desk *d, const char *line);
/* "" for a stroke that is not bound. */
const char *desk_bound(const desk *d, const char *stroke);
/* The text of config.cfg, or "". */
const char *desk_config(desk *d);
/* What has the keyboard, or "". */
const char *desk_window(const desk *d);

#endif
