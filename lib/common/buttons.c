#include "common/buttons.h"

#include "base/text.h"

static bool can_be_pressed(const stored_frame *frame)
{
    return is_button(frame) || (frame->numbers[FIELD_KIND] == MUSTER_FRAME_ROOT && frame_text(frame, FIELD_COMMAND)[0]);
}

static bool fits_query(const stored_frame *frame, const button_query *query)
{
    if (query->while_aiming)
        return frame_has(frame, MUSTER_FRAME_CANCELS) && frame->numbers[FIELD_HOTKEY] == query->hotkey;
    bool is_named = query->command ? mst_text_same(frame_text(frame, FIELD_ALIAS), query->command) ||
                                         mst_text_same(frame_text(frame, FIELD_COMMAND), query->command)
                    : query->slot                           ? frame->numbers[FIELD_SLOT] == query->slot
                    : query->hotkey == MUSTER_HOTKEY_CANCEL ? cancels(frame)
                                                            : frame->numbers[FIELD_HOTKEY] == query->hotkey;
    return is_named && can_be_pressed(frame) && query->with_ctrl == frame_has(frame, MUSTER_FRAME_CTRL);
}

const stored_frame *mst_find_button(const stored_layer *layer, const button_query *query)
{
    assert(query->hotkey || query->slot || query->command);
    const stored_frame *first = layer->count ? frame_at(layer, 0) : NULL;
    for (uint32_t i = 0; i < layer->count; i++)
        if (fits_query(first + i, query))
            return first + i;
    return NULL;
}

const stored_frame *mst_find_card_button(const stored_layer layers[AUTHORITY_LAYER_COUNT], bool cinematic,
                                         const button_query *query)
{
    for (const stored_layer *layer = layers; layer < layers + AUTHORITY_LAYER_COUNT; layer++) {
        bool usable = layer_is_shown(layer, cinematic) && !(layer->flags & MUSTER_LAYER_MODAL);
        const stored_frame *button = usable ? mst_find_button(layer, query) : NULL;
        if (button)
            return button;
    }
    if (!query->with_ctrl && !query->while_aiming)
        return NULL;
    return mst_find_card_button(
        layers, cinematic,
        &(button_query){.hotkey = query->hotkey, .with_ctrl = query->with_ctrl && query->while_aiming});
}
