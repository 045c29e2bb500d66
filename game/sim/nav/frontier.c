#include "sim/nav/frontier.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum {
    NODE_BITS = 32
};

void frontier_free(frontier *open)
{
    free(open->entries);
    *open = (frontier){0};
}

void frontier_push(frontier *open, uint32_t cost, uint32_t node)
{
    if (open->count == open->capacity)
        open->entries = memory_grow(open->entries, &open->capacity, open->count + 1, sizeof *open->entries);
    uint64_t entry = (uint64_t)cost << NODE_BITS | node;
    size_t hole = open->count++;
    for (; hole > 0 && open->entries[(hole - 1) / 2] > entry; hole = (hole - 1) / 2)
        open->entries[hole] = open->entries[(hole - 1) / 2];
    open->entries[hole] = entry;
}

uint32_t frontier_pop(frontier *open)
{
    assert(open->count > 0);
    uint64_t *entries = open->entries;
    uint32_t node = frontier_node(open, 0);
    size_t count = --open->count, hole = 0;
    uint64_t last = entries[count];
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += entries[child + 1] < entries[child];
        if (entries[child] >= last)
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return node;
}
