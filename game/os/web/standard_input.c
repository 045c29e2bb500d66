/* A page that embeds the game may give it lines, as a script does. */
#include "os/standard_input.h"

enum {
    READ_SIZE = 4096
};

/* In ports/web/imports.js. It gives the count of bytes, which is 0 while there are none and -1 after the last. */
int32_t page_read_input(char *bytes, size_t capacity);

bool standard_input_wait(uint32_t most_ms)
{
    (void)most_ms;
    return false;
}

standard_input_result standard_input_read(byte_writer *bytes)
{
    char piece[READ_SIZE];
    int32_t count = page_read_input(piece, sizeof piece);
    if (count <= 0)
        return count < 0 ? STANDARD_INPUT_ENDED : STANDARD_INPUT_EMPTY;
    write_bytes(bytes, piece, (size_t)count);
    return STANDARD_INPUT_READ;
}
