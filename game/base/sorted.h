/* Arrays kept in the order of a uint32_t key, such as an id. */
#ifndef BASE_SORTED_H
#define BASE_SORTED_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The index of the first record whose `member` is at least the key, or `count`. */
#define SORTED_FIRST_FROM(type, member, records, count, key)                                                           \
    sorted_first_from(records, count, sizeof(type), offsetof(type, member), key)

static inline size_t sorted_first_from(const void *records, size_t count, size_t size, size_t key_offset, uint32_t key)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        uint32_t found;
        memcpy(&found, (const char *)records + middle * size + key_offset, sizeof found);
        if (found < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Lowest first. With a count of 0 the array may be NULL. */
void sort_keys(uint32_t *keys, size_t count);

#endif
