/*
 * The library's only use of memory, for WebAssembly. An instance holds one object and dies with it, so nothing is ever
 * freed. Fresh pages are zero already, and leaving them untouched lets the system supply only those that come to be
 * used.
 */
#include <stdint.h>
#include <stdlib.h>

enum {
    PAGE_SIZE = 1 << 16,
    ALIGNMENT = 8
};

void *calloc(size_t count, size_t size)
{
    static uint64_t next;
    uint64_t end = (uint64_t)__builtin_wasm_memory_size(0) * PAGE_SIZE;
    uint64_t start = next ? next : end;
    uint64_t after = (start + (uint64_t)count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (after > INT32_MAX ||
        (after > end && __builtin_wasm_memory_grow(0, (size_t)((after - end) / PAGE_SIZE + 1)) == SIZE_MAX))
        return NULL;
    next = after;
    return (void *)(uintptr_t)start; // NOLINT(performance-no-int-to-ptr)
}

void *malloc(size_t size)
{
    return calloc(1, size);
}

void free(void *memory)
{
    (void)memory;
}
