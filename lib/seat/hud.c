/* Resolves the layers to pixels, finds the frame under a pixel, and lists what to draw. */
#include "seat/seat.h"

enum {
    CANVAS_WIDTH = CANVAS_STEPS * 8 / 10,
    CANVAS_HEIGHT = CANVAS_STEPS * 6 / 10,
    LARGEST_WINDOW = 1 << 14,
    FARTHEST_PLACE = 100 * CANVAS_STEPS,
    PULSE_PERIOD_MS = 500,
    REFUSAL_MS = 400,
};

static int32_t within_reach(int32_t place)
{
    return place < -FARTHEST_PLACE ? -FARTHEST_PLACE : place > FARTHEST_PLACE ? FARTHEST_PLACE : place;
}

void mst_place_frames(muster_seat *seat, uint32_t index)
{
    stored_layer *layer = &seat->layers[index];
    seat->modal_layers &= ~(1U << index);
    seat->modal_layers |= layer->flags & MUSTER_LAYER_MODAL ? 1U << index : 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        stored_frame *frame = &layer->frames[i];
        const stored_frame *parent =
            frame->numbers[FIELD_PARENT] ? &layer->frames[frame->numbers[FIELD_PARENT] - 1] : NULL;
        int32_t x = frame_length(frame, FIELD_X);
        int32_t edge = parent ? parent->left_edge : 0;
        if (frame_has(frame, MUSTER_FRAME_FROM_RIGHT)) {
            x = (parent ? frame_length(parent, FIELD_WIDTH) : CANVAS_WIDTH) - x - frame_length(frame, FIELD_WIDTH);
            edge = parent ? parent->right_edge : 0;
        }
        frame->x = within_reach((parent ? parent->x : 0) + x);
        frame->y = within_reach((parent ? parent->y : 0) + frame_length(frame, FIELD_Y));
        frame->left_edge = frame_has(frame, MUSTER_FRAME_WIDE) ? -1 : edge;
        frame->right_edge = frame_has(frame, MUSTER_FRAME_WIDE) ? 1 : edge;
    }
}

static int32_t nearest(double value)
{
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

/* Place and size are rounded apart, so that frames of one size are the same size in pixels too. */
static muster_rect frame_rect(const muster_seat *seat, const stored_frame *frame)
{
    double scale_y = (double)seat->window_height / CANVAS_HEIGHT;
    double widest_scale = (double)seat->window_width / CANVAS_WIDTH;
    double scale_x = scale_y < widest_scale ? scale_y : widest_scale;
    double margin = (seat->window_width - CANVAS_WIDTH * scale_x) / 2;
    return (muster_rect){
        nearest(margin * (1 + frame->left_edge) + frame->x * scale_x),
        nearest(frame->y * scale_y),
        nearest(margin * (frame->right_edge - frame->left_edge) + frame_length(frame, FIELD_WIDTH) * scale_x),
        nearest(frame_length(frame, FIELD_HEIGHT) * scale_y),
    };
}

muster_result muster_seat_set_window(muster_seat *seat, int32_t width, int32_t height)
{
    if (width < 1 || height < 1 || width > LARGEST_WINDOW || height > LARGEST_WINDOW)
        return MUSTER_BAD_ARGUMENT;
    seat->window_width = width;
    seat->window_height = height;
    return MUSTER_OK;
}

muster_result muster_seat_set_layer(muster_seat *seat, uint32_t index, const muster_layer *layer)
{
    if (index >= MUSTER_LAYER_COUNT)
        return MUSTER_BAD_ARGUMENT;
    stored_layer *stored = &seat->layers[GROUP_BAR_LAYER + 1 + index];
    muster_result result = mst_layer_set(stored, layer);
    mst_place_frames(seat, GROUP_BAR_LAYER + 1 + index);
    return result;
}

bool mst_layer_visible(const muster_seat *seat, uint32_t layer)
{
    return layer_is_shown(&seat->layers[layer], seat->cinematic) && !(seat->closing_layers >> layer & 1);
}

typedef struct {
    uint32_t layers[SEAT_LAYER_COUNT];
    uint32_t count;
} layer_stack;

/* The visible layers, back to front. */
static layer_stack stack_layers(const muster_seat *seat)
{
    layer_stack stack = {.count = 0};
    for (uint32_t layer = 0; layer < SEAT_LAYER_COUNT; layer++) {
        if (!mst_layer_visible(seat, layer))
            continue;
        uint32_t at = stack.count++;
        for (; at > 0 && seat->layers[stack.layers[at - 1]].depth > seat->layers[layer].depth; at--)
            stack.layers[at] = stack.layers[at - 1];
        stack.layers[at] = layer;
    }
    return stack;
}

uint32_t mst_top_modal(const muster_seat *seat)
{
    uint32_t top = NO_LAYER;
    for (uint32_t layer = 0; seat->modal_layers >> layer; layer++)
        if ((seat->modal_layers >> layer & 1) && mst_layer_visible(seat, layer) &&
            (top == NO_LAYER || seat->layers[layer].depth >= seat->layers[top].depth))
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
    return takes_clicks(frame) || frame->tooltip[0];
}

static hud_hit find_frame(const muster_seat *seat, int32_t x, int32_t y, bool (*wanted)(const stored_frame *))
{
    layer_stack stack = stack_layers(seat);
    while (stack.count) {
        uint32_t index = stack.layers[--stack.count];
        const stored_layer *layer = &seat->layers[index];
        for (uint32_t i = layer->count; i-- > 0;) {
            if (!wanted(&layer->frames[i]))
                continue;
            muster_rect rect = frame_rect(seat, &layer->frames[i]);
            if (x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height)
                return (hud_hit){&layer->frames[i], index, true};
        }
        if (layer->flags & MUSTER_LAYER_MODAL)
            return (hud_hit){NULL, index, true};
    }
    return (hud_hit){NULL, NO_LAYER, false};
}

hud_hit mst_hit_test(const muster_seat *seat, int32_t x, int32_t y)
{
    return find_frame(seat, x, y, takes_clicks);
}

bool muster_seat_covers(const muster_seat *seat, int32_t x, int32_t y)
{
    return mst_hit_test(seat, x, y).covered;
}

/* H7. The wave follows the clock, so that a hit on every tick cannot hold it still, and it fades out at the deadline.
 */
static float pulse_at(uint32_t match_ms, uint32_t deadline_ms)
{
    uint32_t phase_ms = match_ms % PULSE_PERIOD_MS;
    uint32_t height_ms = smaller(smaller(phase_ms, PULSE_PERIOD_MS - phase_ms), deadline_ms - match_ms);
    return (float)height_ms * 2 / PULSE_PERIOD_MS;
}

static float progress_at(const muster_frame *frame, uint32_t match_ms)
{
    if (!is_later(frame->progress_end_ms, frame->progress_start_ms))
        return -1;
    uint32_t length_ms = frame->progress_end_ms - frame->progress_start_ms;
    uint32_t done_ms = is_later(match_ms, frame->progress_start_ms) ? match_ms - frame->progress_start_ms : 0;
    return (float)smaller(done_ms, length_ms) / (float)length_ms;
}

static muster_item item_for(const muster_seat *seat, uint32_t layer, const stored_frame *stored, bool hovered)
{
    muster_item item = {
        .frame = mst_frame_view(stored),
        .layer = seat->layers[layer].name,
        .rect = frame_rect(seat, stored),
        .hovered = hovered,
    };
    item.alert = item.frame.alert_until_ms && is_later(item.frame.alert_until_ms, seat->match_ms);
    item.pulse = item.alert ? pulse_at(seat->match_ms, item.frame.alert_until_ms) : 0;
    item.progress = progress_at(&item.frame, seat->match_ms);
    uint32_t since_refusal_ms = seat->match_ms - seat->refused_at_ms;
    if (item.frame.unit && item.frame.unit == seat->refused && since_refusal_ms < REFUSAL_MS)
        item.refusal = 1 - (float)since_refusal_ms / REFUSAL_MS;
    if (is_button(stored)) {
        item.pressed = hovered && seat->gesture.kind == GESTURE_BUTTON && seat->gesture.layer == layer &&
                       strcmp(seat->gesture.command, stored->command) == 0;
        item.aiming = stored->command[0] && strcmp(seat->shown.aimed.text, stored->command) == 0;
        item.key = mst_button_key_label(seat, layer, stored);
    }
    return item;
}

size_t muster_seat_draw(const muster_seat *seat, muster_item *items, size_t capacity)
{
    bool boxing = seat->gesture.kind == GESTURE_BOX;
    const stored_frame *hovered =
        boxing ? NULL : find_frame(seat, seat->pointer_x, seat->pointer_y, can_be_hovered).frame;
    layer_stack stack = stack_layers(seat);
    size_t count = 0;
    for (uint32_t level = 0; level < stack.count; level++) {
        const stored_layer *layer = &seat->layers[stack.layers[level]];
        for (uint32_t i = 0; i < layer->count; i++, count++)
            if (count < capacity)
                items[count] =
                    item_for(seat, stack.layers[level], &layer->frames[i], hovered && &layer->frames[i] == hovered);
    }
    return count;
}
