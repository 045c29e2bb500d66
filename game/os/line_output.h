/* Lines for standard output or error. They queue up for a reader who falls behind, and so hold up no match. */
#ifndef OS_LINE_OUTPUT_H
#define OS_LINE_OUTPUT_H

#include "base/bytes.h"
#include "os/stream.h"

/* Starts zeroed but for the first two. */
typedef struct {
    standard_stream stream;
    /* No line is dropped. With 256 MiB unread, and on closing, it waits for the reader until a stop signal comes. */
    bool lossless;
    /* The reader has gone, and lines go nowhere. */
    bool broken;
    byte_writer queue;
    /* How much of the queue's start has been written. */
    size_t written;
    size_t lost_lines;
} line_output;

/* Writes the line, or queues it. Unless the output is lossless, it is dropped and counted while the reader lags. */
void line_output_add(line_output *output, const char *line);
/* Writes what there is room for. If there is none, it waits that long for some. False if nothing was written. */
bool line_output_flush(line_output *output, uint32_t most_wait_ms);
bool line_output_is_empty(const line_output *output);
/* 1 MiB or more is unread. */
bool line_output_lags(const line_output *output);
/* Gives the reader a last second, or as long as it takes if the output is lossless, and frees the rest. */
void line_output_close(line_output *output);

#endif
