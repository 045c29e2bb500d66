/* What the player's controls add to the picture of the world. */
#ifndef CLIENT_SCENE_LAYERS_OVERLAY_H
#define CLIENT_SCENE_LAYERS_OVERLAY_H

#include "base/rawcode.h"
#include "draw/pixel.h"

#include <stddef.h>

typedef enum {
    MARKER_MOVE,
    MARKER_ATTACK,
    MARKER_WORK
} marker_kind;

typedef enum {
    BARS_DAMAGED,
    BARS_ALWAYS,
    /* Only on selected units and the one under the pointer. */
    BARS_SELECTED
} bar_mode;

typedef struct {
    uint32_t unit;
    /* The digit to show beside it, or -1. */
    int8_t group;
    /* In the active subgroup, whose rings are brighter. */
    bool active;
} selected_unit;

/* What the controls add to the world in one frame. Zero adds nothing. Rally flags follow from the selection. */
typedef struct {
    const selected_unit *selection;
    size_t selection_count;
    uint32_t hovered, hovered_item;
    /* The drag box, which also lights the units in it. */
    pixel_rect box;
    bar_mode bars;
    /* A cinematic: no rings, bars or markers. */
    bool bare;
    /* The type of a building to preview at scene_placement's point, or the radius of an area spell, about `aim`. */
    rawcode placing;
    fixed aim_radius;
    point aim;
    /* How far the aimed order reaches from the nearest unit of the active subgroup. */
    fixed aim_range;
    /* The line on the ground along which the selection is about to spread. */
    const point *line;
    size_t line_count;
    marker_kind line_kind;
    /* The worker who would give up its earlier sites for this one, or 0. */
    uint32_t starts_afresh;
} scene_overlay;

#endif
