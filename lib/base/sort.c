#include "base/sort.h"

#include "base/basics.h"

enum {
    FEW_ITEMS = 32,
    /* A digit costs a pass over the items and one over its values, so it is wide only where the items are many. */
    NARROW_DIGIT_BITS = 8,
    WIDE_DIGIT_BITS = 11,
    MANY_ITEMS = 1 << WIDE_DIGIT_BITS
};

sorter mst_claim_sorter(memory_claims *claims, uint32_t capacity)
{
    sorter claimed = {.items = mst_claim_room(claims, capacity, sizeof(sort_item))};
    claimed.spare = mst_claim_room(claims, capacity, sizeof(sort_item));
    return claimed;
}

static void sort_by_insertion(sort_item *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        sort_item moved = items[i];
        uint32_t at = i;
        for (; at > 0 && moved.key < items[at - 1].key; at--)
            items[at] = items[at - 1];
        items[at] = moved;
    }
}

static void sort_by_digit(sorter *sorted, uint32_t shift, uint32_t mask)
{
    sort_item *from = sorted->items;
    sort_item *to = sorted->spare;
    uint32_t count = sorted->count;
    uint32_t places[1 << WIDE_DIGIT_BITS];
    memset(places, 0, (mask + 1) * sizeof places[0]);
    for (uint32_t i = 0; i < count; i++)
        places[from[i].key >> shift & mask]++;
    for (uint32_t digit = 0, next = 0; digit <= mask; digit++) {
        next += places[digit];
        places[digit] = next - places[digit];
    }
    for (uint32_t i = 0; i < count; i++)
        to[places[from[i].key >> shift & mask]++] = from[i];
    sorted->items = to;
    sorted->spare = from;
}

void mst_sort(sorter *sorted)
{
    if (sorted->count <= FEW_ITEMS) {
        sort_by_insertion(sorted->items, sorted->count);
        return;
    }
    uint64_t differing_bits = 0;
    bool in_order = true;
    for (uint32_t i = 1; i < sorted->count; i++) {
        differing_bits |= sorted->items[i].key ^ sorted->items[i - 1].key;
        in_order &= sorted->items[i].key >= sorted->items[i - 1].key;
    }
    uint32_t mask = (1U << (sorted->count < MANY_ITEMS ? NARROW_DIGIT_BITS : WIDE_DIGIT_BITS)) - 1;
    while (!in_order && differing_bits) {
        uint32_t shift = take_bit(&differing_bits);
        sort_by_digit(sorted, shift, mask);
        differing_bits &= ~((uint64_t)mask << shift);
    }
}
