/* How much memory the process has allocated, with or without AddressSanitizer. */
#ifndef TESTS_SERVER_HEAP_H
#define TESTS_SERVER_HEAP_H

#include <malloc.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's own name. */
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static inline size_t heap_bytes(void)
{
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

#endif
