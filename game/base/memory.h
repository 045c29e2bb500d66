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

#endif
