/* Lua's patterns, against Lua's own matcher. The input is a start, two sizes, a pattern, a replacement and a text. */
#include "tests/script/pattern_oracle.h"

#include <stdio.h>
#include <stdlib.h>

static byte_reader take(byte_reader *input, size_t size)
{
    size = size < reader_left(input) ? size : reader_left(input);
    return reader_over(read_bytes(input, size), size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static sandbox box;
    if (!box.lua)
        pattern_oracle_open(&box);
    byte_reader input = reader_over(data, size);
    int start = read_u8(&input) % 16 - 8;
    size_t pattern_size = read_u8(&input) % 64, replacement_size = read_u8(&input) % 8;
    byte_reader pattern = take(&input, pattern_size), replacement = take(&input, replacement_size);
    error_message error;
    if (!pattern_oracle_agrees(&box, take(&input, 64), pattern, replacement, start, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return 0;
}
