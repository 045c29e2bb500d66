#include "seat/hud.h"

#include "common/config.h"

enum {
    CANVAS_WIDTH = CANVAS_STEPS * 8 / 10,
    CANVAS_HEIGHT = CANVAS_STEPS * 6 / 10,
    FARTHEST_PLACE = 100 * CANVAS_STEPS,
    LOCAL_LAYER_ROOM = 3 << 18, /* some 5,000 usual frames */
    GROUP_BAR_SIZE = MUSTER_MAX_GROUPS * LONGEST_SHORTCUT_FRAME,
};

void mst_hud_create(seat_hud *hud, memory_claims *claims, const muster_seat_config *given)
{
    layer_sizes sizes = mst_layer_sizes(given->options, 1, given->max_heroes, given->max_frames);
    uint64_t local_room = !sizes.room ? 0 : GROUP_BAR_SIZE + (given->max_frames ? sizes.room : LOCAL_LAYER_ROOM);
    size_t longest = sizes.room ? larger((uint32_t)sizes.longest, GROUP_BAR_SIZE) : 0;
    hud->remote = hud->local =
        (layer_store){.workbench = mst_claim_room(claims, longest, 1), .workbench_size = longest};
    mst_arena_create(&hud->remote.room, claims, AUTHORITY_LAYER_COUNT, sizes.room);
    mst_arena_create(&hud->local.room, claims, SEAT_LAYER_COUNT - GROUP_BAR_LAYER, local_room);
    for (uint32_t i = 0; !claims->failed && i < SEAT_LAYER_COUNT; i++) {
        stored_layer *layer = &hud->layers[i];
        layer->block = is_local_layer(i) ? &hud->local.room.blocks[i - GROUP_BAR_LAYER] : &hud->remote.room.blocks[i];
        layer->capacity = layer_capacity(i, or_default(given->max_heroes, DEFAULT_MAX_HEROES),
                                         or_default(given->max_frames, DEFAULT_MAX_FRAMES));
    }
    hud->layers[GROUP_BAR_LAYER].capacity = MUSTER_MAX_GROUPS;
}

static int32_t within_reach(int32_t place)
{
    return place < -FARTHEST_PLACE ? -FARTHEST_PLACE : place > FARTHEST_PLACE ? FARTHEST_PLACE : place;
}

void mst_place_frames(seat_hud *hud, uint32_t index)
{
    stored_layer *layer = &hud->layers[index];
    hud->modal_layers &= ~(1U << index);
    hud->modal_layers |= layer->flags & MUSTER_LAYER_MODAL ? 1U << index : 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        stored_frame *frame = frame_at(layer, i);
        const stored_frame *parent =
            frame->numbers[FIELD_PARENT] ? frame_at(layer, frame->numbers[FIELD_PARENT] - 1) : NULL;
        int32_t x = frame_length(frame, FIELD_X);
        int32_t edge = parent ? parent->left_edge : 0;
        if (frame_has(frame, MUSTER_FRAME_FROM_RIGHT)) {
            x = (parent ? frame_length(parent, FIELD_WIDTH) : CANVAS_WIDTH) - x - frame_length(frame, FIELD_WIDTH);
            edge = parent ? parent->right_edge : 0;
        }
        frame->x = within_reach((parent ? parent->x : 0) + x);
        frame->y = within_reach((parent ? parent->y : 0) + frame_length(frame, FIELD_Y));
        frame->left_edge = (int16_t)(frame_has(frame, MUSTER_FRAME_WIDE) ? -1 : edge);
        frame->right_edge = (int16_t)(frame_has(frame, MUSTER_FRAME_WIDE) ? 1 : edge);
    }
}

static int32_t nearest(double value)
{
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

/* Place and size are rounded apart, so that frames of one size are the same size in pixels too. */
muster_rect mst_frame_rect(const seat_hud *hud, const stored_frame *frame)
{
    double scale_y = (double)hud->window_height / (double)CANVAS_HEIGHT;
    double widest_scale = (double)hud->window_width / (double)CANVAS_WIDTH;
    double scale_x = scale_y < widest_scale ? scale_y : widest_scale;
    double margin = (hud->window_width - (double)CANVAS_WIDTH * scale_x) / 2;
    return (muster_rect){
        nearest(margin * (1 + frame->left_edge) + frame->x * scale_x),
        nearest(frame->y * scale_y),
        nearest(margin * (frame->right_edge - frame->left_edge) + frame_length(frame, FIELD_WIDTH) * scale_x),
        nearest(frame_length(frame, FIELD_HEIGHT) * scale_y),
    };
}

muster_result mst_set_local_layer(seat_hud *hud, uint32_t index, const muster_layer *layer)
{
    assert(is_local_layer(index) && index < SEAT_LAYER_COUNT);
    muster_result result = mst_layer_set(&hud->local, &hud->layers[index], layer);
    mst_place_frames(hud, index);
    return result;
}

static bool is_visible(const seat_hud *hud, uint32_t layer)
{
    return layer_is_shown(&hud->layers[layer], hud->cinematic) && !(hud->closing_layers >> layer & 1);
}

layer_stack mst_stack_layers(const seat_hud *hud)
{
    layer_stack stack = {.count = 0};
    for (uint32_t layer = 0; layer < SEAT_LAYER_COUNT; layer++) {
        if (!is_visible(hud, layer))
            continue;
        uint32_t at = stack.count++;
        for (; at > 0 && hud->layers[stack.layers[at - 1]].depth > hud->layers[layer].depth; at--)
            stack.layers[at] = stack.layers[at - 1];
        stack.layers[at] = layer;
    }
    return stack;
}

uint32_t mst_top_modal(const seat_hud *hud)
{
    uint32_t top = NO_LAYER;
    for (uint32_t layer = 0; hud->modal_layers >> layer; layer++)
        if ((hud->modal_layers >> layer & 1) && is_visible(hud, layer) &&
            (top == NO_LAYER || hud->layers[layer].depth >= hud->layers[top].depth))
            top = layer;
    return top;
}

static bool takes_clicks(const stored_frame *frame)
{
    return is_button(frame) || frame->numbers[FIELD_KIND] == MUSTER_FRAME_PANEL ||
           frame_has(frame, MUSTER_FRAME_MINIMAP | MUSTER_FRAME_TARGETS);
}

static bool can_be_hovered(const stored_frame *frame)
{
    return takes_clicks(frame) || frame_text(frame, FIELD_TOOLTIP)[0];
}

static hud_hit find_frame(const seat_hud *hud, int32_t x, int32_t y, bool (*wanted)(const stored_frame *))
{
    layer_stack stack = mst_stack_layers(hud);
    while (stack.count) {
        uint32_t index = stack.layers[--stack.count];
        const stored_layer *layer = &hud->layers[index];
        for (uint32_t i = layer->count; i-- > 0;) {
            if (!wanted(frame_at(layer, i)))
                continue;
            muster_rect rect = mst_frame_rect(hud, frame_at(layer, i));
            if (x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height)
                return (hud_hit){frame_at(layer, i), index, true};
        }
        if (layer->flags & MUSTER_LAYER_MODAL)
            return (hud_hit){NULL, index, true};
    }
    return (hud_hit){NULL, NO_LAYER, false};
}

hud_hit mst_hit_test(const seat_hud *hud, int32_t x, int32_t y)
{
    return find_frame(hud, x, y, takes_clicks);
}

const stored_frame *mst_hovered_frame(const seat_hud *hud, int32_t x, int32_t y)
{
    return find_frame(hud, x, y, can_be_hovered).frame;
}
