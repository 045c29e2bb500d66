#include "base/sorted.h"

#include <stdlib.h>

static int compare_keys(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

void sort_keys(uint32_t *keys, size_t count)
{
    if (count)
        qsort(keys, count, sizeof *keys, compare_keys);
}
