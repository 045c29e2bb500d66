/* The seat's layers, resolved to pixels, and the frame under a pixel. */
#ifndef MUSTER_SEAT_HUD_H
#define MUSTER_SEAT_HUD_H

#include "common/layer.h"

enum {
    /* After the authority's layers come the group bar and the host's local ones. */
    GROUP_BAR_LAYER = AUTHORITY_LAYER_COUNT,
    SEAT_LAYER_COUNT = GROUP_BAR_LAYER + 1 + MUSTER_LAYER_COUNT,
    NO_LAYER = SEAT_LAYER_COUNT,
};

typedef struct {
    stored_layer layers[SEAT_LAYER_COUNT];
    layer_store remote, local;
    uint32_t modal_layers, closing_layers; /* one bit for each */
    bool cinematic;
    int32_t window_width, window_height;
} seat_hud;

typedef struct {
    const stored_frame *frame; /* NULL if there is none */
    uint32_t layer;
    bool covered; /* by that frame, or by a modal */
} hud_hit;

typedef struct {
    uint32_t layers[SEAT_LAYER_COUNT];
    uint32_t count;
} layer_stack;

static inline bool is_local_layer(uint32_t layer)
{
    return layer >= GROUP_BAR_LAYER;
}

static inline bool keeps_layers(const seat_hud *hud)
{
    return hud->local.workbench;
}

/* The config is as the host gave it. */
void mst_hud_create(seat_hud *hud, memory_claims *claims, const muster_seat_config *given);
muster_result mst_set_local_layer(seat_hud *hud, uint32_t index, const muster_layer *layer);
/* Call it when the layer's heading, or the place or flags of a frame, may have changed. */
void mst_place_frames(seat_hud *hud, uint32_t index);
muster_rect mst_frame_rect(const seat_hud *hud, const stored_frame *frame);
/* The visible layers, back to front. */
layer_stack mst_stack_layers(const seat_hud *hud);
/* The topmost modal layer, or NO_LAYER. */
uint32_t mst_top_modal(const seat_hud *hud);
hud_hit mst_hit_test(const seat_hud *hud, int32_t x, int32_t y);
const stored_frame *mst_hovered_frame(const seat_hud *hud, int32_t x, int32_t y);

#endif
