#include "apps/server/log.h"

#include "base/path.h"
#include "base/text.h"
#include "base/utf8.h"
#include "os/clock.h"

#include <string.h>

enum {
    LINE_SIZE = PATH_SIZE,
    MOST_UNWRITTEN = 1 << 20,
    LAST_WAIT_MS = 1000,
    LAST_WAIT_STEP_MS = 50
};

static void add_line(byte_writer *unwritten, const char *line)
{
    write_bytes(unwritten, line, strlen(line));
    write_u8(unwritten, '\n');
}

/* A line at a time, since both streams may be one pipe. */
static void write_lines(server_log *log, standard_stream stream, uint32_t most_wait_ms)
{
    byte_writer *unwritten = &log->unwritten[stream];
    size_t done = 0;
    for (size_t written = 1; written > 0 && done < unwritten->size; done += written) {
        const uint8_t *line = unwritten->data + done, *end = memchr(line, '\n', unwritten->size - done);
        written = stream_write(stream, line, (size_t)(end - line) + 1, done ? 0 : most_wait_ms);
    }
    if (done == 0)
        return;
    unwritten->size -= done;
    memmove(unwritten->data, unwritten->data + done, unwritten->size);
    if (log->lost_lines[stream] > 0) {
        char line[ERROR_TEXT_SIZE];
        text_format(line, sizeof line, "warning: %zu lines were lost, because the log was not read",
                    log->lost_lines[stream]);
        add_line(unwritten, line);
        log->lost_lines[stream] = 0;
    }
}

void server_log_print(server_log *log, standard_stream stream, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    utf8_clean(line);
    if (log->unwritten[stream].size < MOST_UNWRITTEN)
        add_line(&log->unwritten[stream], line);
    else
        log->lost_lines[stream]++;
    write_lines(log, stream, 0);
}

void server_log_flush(server_log *log)
{
    write_lines(log, STREAM_OUTPUT, 0);
    write_lines(log, STREAM_ERROR, 0);
}

void server_log_close(server_log *log)
{
    uint64_t until_ms = clock_steady_ms() + LAST_WAIT_MS;
    while (log->unwritten[STREAM_OUTPUT].size + log->unwritten[STREAM_ERROR].size > 0 && clock_steady_ms() < until_ms) {
        write_lines(log, STREAM_OUTPUT, LAST_WAIT_STEP_MS);
        write_lines(log, STREAM_ERROR, LAST_WAIT_STEP_MS);
    }
    writer_free(&log->unwritten[STREAM_OUTPUT]);
    writer_free(&log->unwritten[STREAM_ERROR]);
}
