/* A stable sort in linear time. qsort would not do: it may allocate, and a panel may have thousands of units. */
#ifndef MUSTER_BASE_SORT_H
#define MUSTER_BASE_SORT_H

#include "base/memory.h"

typedef struct {
    uint64_t key;
    uint32_t value;
} sort_item;

/* To sort by several keys, sort by each in turn, the least important first. */
typedef struct {
    sort_item *items, *spare; /* sorting may swap the two */
    uint32_t count;
} sorter;

sorter mst_claim_sorter(memory_claims *claims, uint32_t capacity);
/* By ascending key. */
void mst_sort(sorter *sorted);

#endif
