#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 8,
    DOUBLING_LIMIT = 1024 /* past this, spare room is worth more than the copies that it saves */
};

static void *checked(void *memory)
{
    if (!memory) {
        fputs("muster: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *memory_duplicate(const void *items, size_t count, size_t size)
{
    void *copy = memory_allocate(count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    size_t kept = items ? *capacity : 0;
    size_t grown = kept + (kept < DOUBLING_LIMIT ? kept : kept / 4);
    if (grown < needed)
        grown = needed;
    if (grown < FIRST_CAPACITY)
        grown = FIRST_CAPACITY;
    unsigned char *bytes = checked(grown > SIZE_MAX / size ? NULL : realloc(items, grown * size));
    memset(bytes + kept * size, 0, (grown - kept) * size);
    *capacity = grown;
    return bytes;
}
