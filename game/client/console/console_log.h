/* What has been printed: the latest lines for the console, and every line for whoever listens. */
#ifndef CLIENT_CONSOLE_CONSOLE_LOG_H
#define CLIENT_CONSOLE_CONSOLE_LOG_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    RING_LINES = 1024
};

/* The latest lines. Starts zeroed. */
typedef struct {
    char *lines[RING_LINES];
    size_t added;
} line_ring;

void ring_add(line_ring *ring, const char *line);
/* The newest has age 0. NULL past the oldest. */
const char *ring_line(const line_ring *ring, size_t age);
void ring_clear(line_ring *ring);

/* Starts zeroed, but for the listener, which may be NULL. */
typedef struct {
    line_ring lines;
    uint32_t error_count;
    void (*listener)(void *context, const char *line);
    void *context;
} console_log;

/* The text may have several lines. */
void log_print(console_log *log, const char *text);
void log_format(console_log *log, const char *format, ...) PRINTF_LIKE(2, 3);
/* Prints one line that begins with "error: ", and counts it. */
void log_error(console_log *log, const char *text);

#endif
