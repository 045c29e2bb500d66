#include "sim/move/state.h"

#include "base/memory.h"

#include <assert.h>

void slot_list_add(slot_list *list, uint32_t slot)
{
    if (list->count == list->capacity)
        list->slots = memory_grow(list->slots, &list->capacity, list->count + 1, sizeof *list->slots);
    list->slots[list->count++] = slot;
}

void bodies_reach(body_set *set, uint32_t slot)
{
    assert(slot < BODY_SLOT_LIMIT);
    if (slot < set->count)
        return;
    set->count = slot + 1;
    set->bodies = memory_grow(set->bodies, &set->body_capacity, set->count, sizeof *set->bodies);
    set->journeys = memory_grow(set->journeys, &set->journey_capacity, set->count, sizeof *set->journeys);
}
