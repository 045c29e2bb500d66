/* Reads standard input without waiting for whoever writes it. */
#ifndef OS_STANDARD_INPUT_H
#define OS_STANDARD_INPUT_H

#include "base/bytes.h"

typedef enum {
    STANDARD_INPUT_READ,
    STANDARD_INPUT_EMPTY,
    STANDARD_INPUT_ENDED
} standard_input_result;

/* Appends some of what has arrived. */
standard_input_result standard_input_read(byte_writer *bytes);
/* Sleeps until there is something to read or a signal comes, or for that long. False if there is nothing. */
bool standard_input_wait(uint32_t most_ms);

#endif
