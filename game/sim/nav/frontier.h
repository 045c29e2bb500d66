/* The open list of a search: a binary heap of nodes, cheapest first, with ties going to the lower node. */
#ifndef SIM_NAV_FRONTIER_H
#define SIM_NAV_FRONTIER_H

#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. Set `count` to 0 to empty it. */
typedef struct {
    uint64_t *entries;
    size_t count, capacity;
} frontier;

void frontier_free(frontier *open);
void frontier_push(frontier *open, uint32_t cost, uint32_t node);
/* It must not be empty. */
uint32_t frontier_pop(frontier *open);

/* The nodes in no useful order. */
static inline uint32_t frontier_node(const frontier *open, size_t index)
{
    return (uint32_t)open->entries[index];
}

#endif
