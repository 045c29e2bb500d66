/* Watching a replay, in which the camera and the client's own windows work but nothing reaches the recorded match. */
#ifndef CLIENT_MATCH_WATCHING_H
#define CLIENT_MATCH_WATCHING_H

#include "client/layout/layers.h"

typedef enum {
    WATCHER_RUNS_BIND,
    WATCHER_IS_IGNORED,
    WATCHER_PAUSES,
    WATCHER_LEAVES
} watcher_input;

/* What a press comes to, given the command that is bound to it, or NULL. */
watcher_input watching_judge(const char *bound, item_buffer *items);
/* Whether a command of the library's would pick, order or ask the server something. */
bool watching_forbids(const char *line);

#endif
