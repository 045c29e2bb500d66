#include "os/standard_input.h"

#include <windows.h>

enum {
    READ_SIZE = 65536
};

/* Windows cannot wait for a pipe, so a thread reads. The piece is its own until `filled`, and again after `emptied`. */
static struct {
    HANDLE filled, emptied;
    char piece[READ_SIZE];
    DWORD size; /* 0 at the end */
} input;

static DWORD WINAPI read_pieces(void *unused)
{
    (void)unused;
    do {
        if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), input.piece, READ_SIZE, &input.size, NULL))
            input.size = 0;
    } while (SignalObjectAndWait(input.filled, input.emptied, INFINITE, FALSE) == WAIT_OBJECT_0);
    return 0;
}

bool standard_input_wait(uint32_t most_ms)
{
    if (!input.filled) {
        input.filled = CreateEventA(NULL, TRUE, FALSE, NULL);
        input.emptied = CreateEventA(NULL, FALSE, FALSE, NULL);
        if (!CreateThread(NULL, 0, read_pieces, NULL, 0, NULL))
            SetEvent(input.filled);
    }
    return WaitForSingleObject(input.filled, most_ms) == WAIT_OBJECT_0;
}

standard_input_result standard_input_read(byte_writer *bytes)
{
    if (!standard_input_wait(0))
        return STANDARD_INPUT_EMPTY;
    if (input.size == 0)
        return STANDARD_INPUT_ENDED;
    write_bytes(bytes, input.piece, input.size);
    ResetEvent(input.filled);
    SetEvent(input.emptied);
    return STANDARD_INPUT_READ;
}
