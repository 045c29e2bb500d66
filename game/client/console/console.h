/* The drop-down console: how far it is scrolled, the line being typed and the lines typed before. */
#ifndef CLIENT_CONSOLE_CONSOLE_H
#define CLIENT_CONSOLE_CONSOLE_H

#include "client/console/console_log.h"
#include "client/input/devices.h"
#include "client/input/text_field.h"

#define CONSOLE_PROMPT "> "

/* Set `output`, and zero the rest. */
typedef struct {
    line_ring *output;
    bool open;
    uint64_t toggled_ms;
    /* While it is scrolled back, how many lines had been printed when its lowest was. Otherwise 0. */
    size_t scrolled_to;
    line_ring history;
    /* How far back in the history the typed line is from. */
    size_t recalled;
    text_field line, draft;
} console_window;

typedef enum {
    CONSOLE_IGNORES,
    CONSOLE_TAKES,
    CONSOLE_CLOSES,
    CONSOLE_COMPLETES,
    CONSOLE_SUBMITS
} console_answer;

/* Edits and scrolls by itself. What else the key asks for is left to the caller. */
console_answer console_key(console_window *console, const input_devices *devices, muster_stroke stroke);
/* Moves the typed line into the history and the output, and gives it. */
text_field console_submit(console_window *console);
void console_clear(console_window *console);
/* The age of the lowest line that shows. */
size_t console_scrolled(const console_window *console);
/* What it covers once it has dropped. */
pixel_rect console_rect(pixel window);

#endif
