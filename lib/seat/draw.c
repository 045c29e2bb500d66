/* The host's side of the HUD: the window, its local layers, and the list of what to draw. */
#include "seat/state.h"

enum {
    LARGEST_WINDOW = 1 << 14,
    PULSE_PERIOD_MS = 500,
    REFUSAL_MS = 400,
};

muster_result muster_seat_set_window(muster_seat *seat, int32_t width, int32_t height)
{
    if (width < 1 || height < 1 || width > LARGEST_WINDOW || height > LARGEST_WINDOW)
        return MUSTER_BAD_ARGUMENT;
    seat->hud.window_width = width;
    seat->hud.window_height = height;
    return MUSTER_OK;
}

muster_result muster_seat_set_layer(muster_seat *seat, uint32_t index, const muster_layer *layer)
{
    return index < MUSTER_LAYER_COUNT ? mst_set_local_layer(&seat->hud, GROUP_BAR_LAYER + 1 + index, layer)
                                      : MUSTER_BAD_ARGUMENT;
}

bool muster_seat_covers(const muster_seat *seat, int32_t x, int32_t y)
{
    return mst_hit_test(&seat->hud, x, y).covered;
}

static muster_stroke stroke_for_slot(const muster_seat *seat, uint64_t slot)
{
    char action[MUSTER_BUTTON_COMMAND_SIZE];
    mst_text_numbered(action, sizeof action, "action", slot);
    muster_stroke best = mst_stroke_for(&seat->keys, "cmd ", action);
    return slot == SLOT_OF_ZERO ? mst_simpler_stroke(best, mst_stroke_for(&seat->keys, "cmd ", "action 0")) : best;
}

/* K8 */
static muster_name button_key_label(const muster_seat *seat, uint32_t layer, const stored_frame *button)
{
    uint32_t letter = button->numbers[FIELD_HOTKEY];
    if (letter && (seat->hud.layers[layer].flags & MUSTER_LAYER_MODAL))
        return letter == MUSTER_HOTKEY_CANCEL ? mst_stroke_label(&seat->keys, (muster_stroke){MUSTER_KEY_ESCAPE, 0})
                                              : (muster_name){{(char)letter}};
    const char *prefix = is_local_layer(layer) ? "" : "cmd ";
    muster_stroke best = mst_simpler_stroke(mst_stroke_for(&seat->keys, prefix, frame_text(button, FIELD_ALIAS)),
                                            mst_stroke_for(&seat->keys, prefix, frame_text(button, FIELD_COMMAND)));
    if (button->numbers[FIELD_SLOT] && !is_local_layer(layer))
        best = mst_simpler_stroke(best, stroke_for_slot(seat, button->numbers[FIELD_SLOT]));
    if (letter && !is_local_layer(layer))
        best = mst_simpler_stroke(best, mst_stroke_for_hotkey(&seat->keys, letter));
    return mst_stroke_label(&seat->keys, best);
}

/* H7. The wave follows the clock, so that a hit on every tick cannot hold it still. It fades at the deadline. */
static float pulse_at(uint32_t match_ms, uint32_t deadline_ms)
{
    uint32_t phase_ms = match_ms % PULSE_PERIOD_MS;
    uint32_t height_ms = smaller(smaller(phase_ms, PULSE_PERIOD_MS - phase_ms), deadline_ms - match_ms);
    return (float)height_ms * 2 / (float)PULSE_PERIOD_MS;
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
        .layer = seat->hud.layers[layer].name,
        .rect = mst_frame_rect(&seat->hud, stored),
        .hovered = hovered,
    };
    item.alert = item.frame.alert_until_ms && is_later(item.frame.alert_until_ms, seat->match_ms);
    item.pulse = item.alert ? pulse_at(seat->match_ms, item.frame.alert_until_ms) : 0;
    item.progress = progress_at(&item.frame, seat->match_ms);
    uint32_t since_refusal_ms = seat->match_ms - seat->refused_at_ms;
    if (item.frame.unit && item.frame.unit == seat->refused && since_refusal_ms < REFUSAL_MS)
        item.refusal = 1 - (float)since_refusal_ms / (float)REFUSAL_MS;
    if (is_button(stored)) {
        item.pressed = hovered && seat->gesture.kind == GESTURE_BUTTON && seat->gesture.layer == layer &&
                       strcmp(seat->gesture.command, item.frame.command) == 0;
        item.aiming = item.frame.command[0] && strcmp(seat->shown.aimed.text, item.frame.command) == 0;
        item.key = button_key_label(seat, layer, stored);
    }
    return item;
}

size_t muster_seat_draw(const muster_seat *seat, muster_item *items, size_t capacity)
{
    bool boxing = seat->gesture.kind == GESTURE_BOX;
    const stored_frame *hovered = boxing ? NULL : mst_hovered_frame(&seat->hud, seat->pointer_x, seat->pointer_y);
    layer_stack stack = mst_stack_layers(&seat->hud);
    size_t count = 0;
    for (uint32_t level = 0; level < stack.count; level++) {
        const stored_layer *layer = &seat->hud.layers[stack.layers[level]];
        for (uint32_t i = 0; i < layer->count; i++, count++)
            if (count < capacity)
                items[count] = item_for(seat, stack.layers[level], frame_at(layer, i), frame_at(layer, i) == hovered);
    }
    return count;
}
