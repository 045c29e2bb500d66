/* The inside of the fog: a count of viewers for each player and vertex, and what each viewer adds to it. */
#ifndef SIM_FOG_STATE_H
#define SIM_FOG_STATE_H

#include "sim/fog/fog.h"
#include "sim/fog/sight.h"

typedef struct {
    sight_source source;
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

/* Replaces a viewer, and changes only the counts that differ between its old sight and its new. */
void fog_replace_viewer(fog_map *fog, uint32_t slot, viewer_state viewer);

#endif
