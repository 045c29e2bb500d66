#include "apps/muster/line_input.h"

#include "base/text.h"
#include "os/standard_input.h"

#include <string.h>

static char *find_line_end(const line_input *input)
{
    size_t size = input->bytes.size - input->taken;
    return size > 0 ? memchr(input->bytes.data + input->taken, '\n', size) : NULL;
}

/* False if nothing has come. */
static bool read_more(line_input *input)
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
    standard_input_result result = standard_input_read(bytes);
    input->ended = result == STANDARD_INPUT_ENDED;
    if (input->ended && (bytes->size > 0 || input->overflowed))
        write_u8(bytes, '\n');
    return result != STANDARD_INPUT_EMPTY;
}

line_result line_input_next(line_input *input, const char **line)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *end = find_line_end(input);
    for (; !end; end = find_line_end(input)) {
        if (input->ended)
            return LINE_END_OF_INPUT;
        if (!read_more(input) || (input->overflowed && !find_line_end(input)))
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
