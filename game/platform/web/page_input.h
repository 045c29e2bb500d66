/* Turns the page's events into the client's. */
#ifndef PLATFORM_WEB_PAGE_INPUT_H
#define PLATFORM_WEB_PAGE_INPUT_H

#include "platform/pad_state.h"

enum {
    MOST_PAGE_PADS = 4
};

/* Starts zeroed, but for the layout, which the page corrects key by key. */
typedef struct {
    keyboard_layout layout;
    pad_state pads[MOST_PAGE_PADS];
    event_queue queue;
    uint32_t latest_ms;
    pixel pointer;
    uint8_t modifiers;
} page_input;

bool page_input_next(page_input *input, input_event *event);

#endif
