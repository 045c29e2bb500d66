/* A session with a window and a folder of its own, whose real clock the test moves. */
#ifndef TESTS_SESSION_BOOTH_H
#define TESTS_SESSION_BOOTH_H

#include "protocol/world_view.h"
#include "session/session.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

#define MEADOW SOURCE_FOLDER "/tests/server/archives/meadow.lua"

enum {
    FRAME_MS = 10,
    MOST_FRAMES_WAITED = 100000
};

typedef struct {
    void *scratch;
    session *play;
    game_client *client;
    uint64_t now_ms;
    char printed[8192];
    draw_list list;
} booth;

int booth_create(void **state);
int booth_remove(void **state);
#define booth_test(name) cmocka_unit_test_setup_teardown(name, booth_create, booth_remove)

void run_frames(booth *s, int count);
/* Runs the line, and frames until nothing waits for an operation. */
void run_to_the_end(booth *s, const char *line);
/* Whether the line that `state` prints has the text in it. */
bool shows(booth *s, const char *text);
/* Draws a frame into `list`. */
void booth_draw(booth *s);

#endif
