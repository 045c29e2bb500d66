#include "os/stream.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <unistd.h>

/*
 * The descriptor is shared with other processes, so it must not be made non-blocking. A pipe that polls as writable
 * has room for PIPE_BUF bytes.
 */
stream_result stream_write(standard_stream stream, const void *bytes, size_t size, uint32_t most_wait_ms)
{
    struct pollfd place = {.fd = stream == STREAM_OUTPUT ? STDOUT_FILENO : STDERR_FILENO, .events = POLLOUT};
    if (poll(&place, 1, (int)most_wait_ms) <= 0)
        return (stream_result){0};
    ssize_t written = write(place.fd, bytes, size < PIPE_BUF ? size : PIPE_BUF);
    if (written >= 0)
        return (stream_result){.taken = (size_t)written};
    return (stream_result){.broken = errno != EAGAIN && errno != EINTR};
}

bool stream_is_drained(standard_stream stream, uint32_t most_wait_ms)
{
    (void)stream;
    (void)most_wait_ms;
    return true;
}
