/* The drop-down console: what was printed, the line being typed and the lines typed before. */
#ifndef CLIENT_CONSOLE_CONSOLE_H
#define CLIENT_CONSOLE_CONSOLE_H

#include "client/client.h"
#include "client/input/text_field.h"

enum {
    RING_LINES = 1024
};

/* The latest lines. Starts zeroed. */
typedef struct {
    char *lines[RING_LINES];
    size_t added;
} line_ring;

typedef struct {
    bool open;
    uint64_t toggled_ms;
    line_ring output, history;
    /* How many lines the view is scrolled back, and how far back in the history the typed line is from. */
    size_t scrolled, recalled;
    text_field line, draft;
    uint32_t error_count;
} console_state;

/* The newest has age 0. NULL past the oldest. */
const char *ring_line(const line_ring *ring, size_t age);

void console_free(console_state *console);
void console_show(game_client *client, bool open);
void console_clear(console_state *console);
/* Whether the open console took the key. */
bool console_key(game_client *client, muster_stroke stroke);
void console_print(game_client *client, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
