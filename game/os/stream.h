/* Writes to standard output and error without waiting for whoever reads them. */
#ifndef OS_STREAM_H
#define OS_STREAM_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    STREAM_OUTPUT,
    STREAM_ERROR,
    STREAM_COUNT
} standard_stream;

/* Writes as much as there is room for within that time, and says how much. A broken stream takes everything. */
size_t stream_write(standard_stream stream, const void *bytes, size_t size, uint32_t most_wait_ms);

#endif
