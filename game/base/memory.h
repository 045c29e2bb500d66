/* Allocation that cannot fail: sizes from outside are checked first, so running out ends the process. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, never NULL, and released with free(). */
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_duplicate(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns the array with room for at least `needed` items, and some to spare. New room is zeroed. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) __attribute__((returns_nonnull));

static inline void memory_prefetch(const void *start, size_t size)
{
    enum {
        CACHE_LINE = 64
    };
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)start + at);
    __builtin_prefetch((const char *)start + size - 1);
    __asm__ volatile(""); /* Else gcc finds that a function of nothing but prefetches has no effect, and drops it. */
}

#endif
