/* Which button a key presses. The authority presses it, and the seat guesses the same. */
#ifndef MUSTER_COMMON_BUTTONS_H
#define MUSTER_COMMON_BUTTONS_H

#include "common/layer.h"

/* One of the three is set. */
typedef struct {
    uint32_t hotkey; /* MUSTER_HOTKEY_CANCEL for any button that cancels */
    uint32_t slot;
    const char *command;          /* or its alias */
    bool with_ctrl, while_aiming; /* these two go with a hotkey */
} button_query;

/* The first that fits, or NULL. */
const stored_frame *mst_find_button(const stored_layer *layer, const button_query *query);
/* The same among those of the authority's layers that are shown and not modal. */
const stored_frame *mst_find_card_button(const stored_layer layers[AUTHORITY_LAYER_COUNT], bool cinematic,
                                         const button_query *query);

#endif
