#include "client/console/console_log.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The listener gets a printed line whole. The screen has no use for more than this. */
    LINE_SIZE = 4096
};

void ring_add(line_ring *ring, const char *line)
{
    char kept[LINE_SIZE];
    text_copy(kept, sizeof kept, line);
    char **place = &ring->lines[ring->added++ % RING_LINES];
    free(*place);
    *place = text_duplicate(kept);
}

const char *ring_line(const line_ring *ring, size_t age)
{
    return age < ring->added && age < RING_LINES ? ring->lines[(ring->added - 1 - age) % RING_LINES] : NULL;
}

void ring_clear(line_ring *ring)
{
    for (size_t i = 0; i < RING_LINES; i++)
        free(ring->lines[i]);
    *ring = (line_ring){0};
}

void log_print(console_log *log, const char *text)
{
    char *copy = text_duplicate(text), *rest = copy;
    for (const char *line; (line = strsep(&rest, "\n")) && (line[0] || rest || line == copy);) {
        ring_add(&log->lines, line);
        if (log->listener)
            log->listener(log->context, line);
    }
    free(copy);
}

void log_format(console_log *log, const char *format, ...)
{
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    log_print(log, text);
}

void log_error(console_log *log, const char *text)
{
    char line[LINE_SIZE];
    text_format(line, sizeof line, "error: %s", text);
    utf8_clean(line);
    log->error_count++;
    log_print(log, line);
}
