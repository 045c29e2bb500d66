#include "os/standard_input.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum {
    READ_SIZE = 65536
};

bool standard_input_wait(uint32_t most_ms)
{
    struct pollfd watched = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&watched, 1, most_ms < INT32_MAX ? (int)most_ms : INT32_MAX) > 0;
}

standard_input_result standard_input_read(byte_writer *bytes)
{
    if (!standard_input_wait(0))
        return STANDARD_INPUT_EMPTY;
    char piece[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, piece, sizeof piece);
    if (count <= 0)
        return count < 0 && (errno == EINTR || errno == EAGAIN) ? STANDARD_INPUT_EMPTY : STANDARD_INPUT_ENDED;
    write_bytes(bytes, piece, (size_t)count);
    return STANDARD_INPUT_READ;
}
