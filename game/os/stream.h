/* Writes to standard output and error without waiting for whoever reads them. */
#ifndef OS_STREAM_H
#define OS_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    STREAM_OUTPUT,
    STREAM_ERROR,
    STREAM_COUNT
} standard_stream;

typedef struct {
    size_t taken;
    /* The stream cannot be written, as when its reader has gone. */
    bool broken;
} stream_result;

/* Takes as much as there is room for within that time. */
stream_result stream_write(standard_stream stream, const void *bytes, size_t size, uint32_t most_wait_ms);
/* Whether all that was taken has left the process. It waits up to that long for it. */
bool stream_is_drained(standard_stream stream, uint32_t most_wait_ms);

#endif
