#include "common/buttons.h"

#include "base/text.h"

static bool fits_query(const stored_frame *frame, button_query query)
{
    if (query.while_aiming)
        return frame_has(frame, MUSTER_FRAME_CANCELS) && frame->numbers[FIELD_HOTKEY] == query.hotkey;
    bool is_key_alone = frame->numbers[FIELD_KIND] == MUSTER_FRAME_ROOT && frame_text(frame, FIELD_COMMAND)[0];
    if (query.with_ctrl != frame_has(frame, MUSTER_FRAME_CTRL) || (!is_button(frame) && !is_key_alone))
        return false;
    if (query.command)
        return mst_text_same(frame_text(frame, FIELD_ALIAS), query.command) ||
               mst_text_same(frame_text(frame, FIELD_COMMAND), query.command);
    if (query.slot)
        return frame->numbers[FIELD_SLOT] == query.slot;
    return query.hotkey == MUSTER_HOTKEY_CANCEL ? cancels(frame) : frame->numbers[FIELD_HOTKEY] == query.hotkey;
}

const stored_frame *mst_find_button(const stored_layer *layer, button_query query)
{
    assert(query.hotkey || query.slot || query.command);
    for (uint32_t i = 0; i < layer->count; i++)
        if (fits_query(frame_at(layer, i), query))
            return frame_at(layer, i);
    return NULL;
}

const stored_frame *mst_find_card_button(const stored_layer layers[AUTHORITY_LAYER_COUNT], bool cinematic,
                                         button_query query)
{
    for (const stored_layer *layer = layers; layer < layers + AUTHORITY_LAYER_COUNT; layer++) {
        bool usable = layer_is_shown(layer, cinematic) && !(layer->flags & MUSTER_LAYER_MODAL);
        const stored_frame *button = usable ? mst_find_button(layer, query) : NULL;
        if (button)
            return button;
    }
    if (!query.with_ctrl && !query.while_aiming)
        return NULL;
    query.with_ctrl = query.with_ctrl && query.while_aiming;
    query.while_aiming = false;
    return mst_find_card_button(layers, cinematic, query);
}
