/* Lines from standard input, read without holding up the game. */
#ifndef APPS_MUSTER_LINE_INPUT_H
#define APPS_MUSTER_LINE_INPUT_H

#include "base/bytes.h"

enum {
    LONGEST_LINE = 1 << 20
};

typedef enum {
    LINE_READ,
    LINE_NOT_YET,
    LINE_TOO_LONG,
    LINE_NOT_TEXT,
    LINE_END_OF_INPUT
} line_result;

/* Starts zeroed. Free `bytes` at the end. */
typedef struct {
    byte_writer bytes;
    size_t taken;
    bool ended, overflowed, begun;
} line_input;

/* The line has no line end, and lasts until the next call. */
line_result line_input_next(line_input *input, const char **line);

#endif
