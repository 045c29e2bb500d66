#include "os/line_output.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/signals.h"

#include <assert.h>
#include <string.h>

enum {
    LAGGING_BYTES = 1 << 20,
    MOST_LOSSLESS_BYTES = 256 << 20,
    LONGEST_PIECE = 1 << 16,
    LAST_WAIT_MS = 1000,
    WAIT_STEP_MS = 50,
    WARNING_SIZE = 96
};

static size_t unwritten(const line_output *output)
{
    assert(output->written <= output->queue.size);
    return output->queue.size - output->written;
}

bool line_output_is_empty(const line_output *output)
{
    return unwritten(output) == 0;
}

bool line_output_lags(const line_output *output)
{
    return unwritten(output) >= LAGGING_BYTES;
}

static void queue_line(byte_writer *queue, const char *line)
{
    write_bytes(queue, line, strlen(line));
    write_u8(queue, '\n');
}

/* A line at a time, since both streams may be one pipe. */
static bool write_lines(line_output *output, uint32_t most_wait_ms)
{
    size_t before = output->written;
    for (size_t taken = 1; taken > 0 && unwritten(output) > 0; output->written += taken) {
        size_t size = unwritten(output) < LONGEST_PIECE ? unwritten(output) : LONGEST_PIECE;
        const uint8_t *line = output->queue.data + output->written, *end = memchr(line, '\n', size);
        stream_result result = stream_write(output->stream, line, end ? (size_t)(end - line) + 1 : size,
                                            output->written == before ? most_wait_ms : 0);
        output->broken |= result.broken;
        taken = result.broken ? unwritten(output) : result.taken;
    }
    return output->written > before;
}

bool line_output_flush(line_output *output, uint32_t most_wait_ms)
{
    if (!write_lines(output, most_wait_ms))
        return false;
    if (output->written >= unwritten(output)) {
        memmove(output->queue.data, output->queue.data + output->written, unwritten(output));
        output->queue.size -= output->written;
        output->written = 0;
    }
    if (output->lost_lines > 0) {
        char line[WARNING_SIZE];
        text_format(line, sizeof line, "warning: %zu lines were lost, because the log was not read",
                    output->lost_lines);
        queue_line(&output->queue, line);
        output->lost_lines = 0;
    }
    return true;
}

void line_output_add(line_output *output, const char *line)
{
    while (output->lossless && unwritten(output) >= MOST_LOSSLESS_BYTES && !stop_signal_came())
        line_output_flush(output, WAIT_STEP_MS);
    if (output->lossless || !line_output_lags(output))
        queue_line(&output->queue, line);
    else
        output->lost_lines++;
    line_output_flush(output, 0);
}

void line_output_close(line_output *output)
{
    uint64_t until_ms = clock_steady_ms() + LAST_WAIT_MS;
    while (clock_steady_ms() < until_ms || (output->lossless && !stop_signal_came())) {
        if (line_output_is_empty(output) && stream_is_drained(output->stream, WAIT_STEP_MS))
            break;
        if (line_output_flush(output, WAIT_STEP_MS) && output->lossless)
            until_ms = clock_steady_ms() + LAST_WAIT_MS;
    }
    writer_free(&output->queue);
    output->written = 0;
}
