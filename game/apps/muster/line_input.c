#include "apps/muster/line_input.h"

#include "base/text.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    READ_SIZE = 65536
};

static char *find_line_end(const line_input *input)
{
    size_t size = input->bytes.size - input->taken;
    return size > 0 ? memchr(input->bytes.data + input->taken, '\n', size) : NULL;
}

/* False if nothing came in time. */
static bool read_more(line_input *input, uint32_t most_ms)
{
    byte_writer *bytes = &input->bytes;
    if (input->taken > 0)
        memmove(bytes->data, bytes->data + input->taken, bytes->size - input->taken);
    bytes->size -= input->taken;
    input->taken = 0;
    if (bytes->size > LONGEST_LINE) {
        input->overflowed = true;
        bytes->size = 0;
    }
    struct pollfd watched = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&watched, 1, most_ms == UINT32_MAX ? -1 : (int)most_ms) <= 0)
        return false;
    char piece[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, piece, sizeof piece);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return false;
    input->ended = count <= 0;
    if (count > 0)
        write_bytes(bytes, piece, (size_t)count);
    else if (bytes->size > 0 || input->overflowed)
        write_u8(bytes, '\n');
    return true;
}

line_result line_input_next(line_input *input, uint32_t most_ms, const char **line)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *end = find_line_end(input);
    for (; !end; end = find_line_end(input)) {
        if (input->ended)
            return LINE_END_OF_INPUT;
        if (!read_more(input, most_ms))
            return LINE_NOT_YET;
    }
    char *start = (char *)input->bytes.data + input->taken;
    size_t size = (size_t)(end - start);
    input->taken += size + 1;
    size -= size > 0 && start[size - 1] == '\r';
    start[size] = '\0';
    *line = !input->begun && text_begins(start, byte_order_mark) ? start + strlen(byte_order_mark) : start;
    input->begun = true;
    bool too_long = input->overflowed || size > LONGEST_LINE;
    input->overflowed = false;
    return too_long ? LINE_TOO_LONG : strlen(start) != size ? LINE_NOT_TEXT : LINE_READ;
}
