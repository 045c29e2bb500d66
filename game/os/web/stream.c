/* A page takes each line at once. */
#include "os/stream.h"

#include <stdio.h>

stream_result stream_write(standard_stream stream, const void *bytes, size_t size, uint32_t most_wait_ms)
{
    (void)most_wait_ms;
    FILE *file = stream == STREAM_OUTPUT ? stdout : stderr;
    size_t taken = fwrite(bytes, 1, size, file);
    return (stream_result){.taken = taken, .broken = fflush(file) == EOF || taken < size};
}

bool stream_is_drained(standard_stream stream, uint32_t most_wait_ms)
{
    (void)stream;
    (void)most_wait_ms;
    return true;
}
