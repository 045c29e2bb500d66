/* The inside of the fog: a count of viewers for each player and vertex, and what each viewer adds to it. */
#ifndef SIM_FOG_STATE_H
#define SIM_FOG_STATE_H

#include "sim/fog/fog.h"
#include "sim/fog/sight.h"

enum {
    FOG_WORD_BITS = 64
};

typedef struct {
    sight_origin source;
    uint8_t owner;
    bool present;
} viewer_state;

struct fog_map {
    point origin;
    int32_t columns, rows;
    size_t row_words;
    sight_terrain terrain;
    bool disabled;
    /* Bit r of element g is set if player r gets what player g sees. */
    uint16_t receivers[PLAYER_COUNT];
    /* Bitmaps. A player's includes what was shared. */
    uint64_t *explored[PLAYER_COUNT];
    viewer_state *viewers;
    size_t viewer_capacity;

    /* The rest follows from the above. */
    sight_shape *shapes;
    size_t shape_capacity;
    uint16_t *counts[PLAYER_COUNT];
    /* Where a player's count is above zero, as a bitmap for each player and as players for each vertex. */
    uint64_t *seen[PLAYER_COUNT];
    uint16_t *seers;
    bool any_shared;
    uint32_t version;
};

static inline size_t word_of(const fog_map *fog, int32_t column, int32_t row)
{
    return (size_t)row * fog->row_words + (size_t)column / FOG_WORD_BITS;
}

static inline uint64_t bit_of(int32_t column)
{
    return UINT64_C(1) << (uint32_t)column % FOG_WORD_BITS;
}

#endif
