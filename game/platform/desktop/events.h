/* Turns SDL's events into the client's, each with the time at which it really happened. */
#ifndef PLATFORM_DESKTOP_EVENTS_H
#define PLATFORM_DESKTOP_EVENTS_H

#include "platform/desktop/gamepads.h"
#include "platform/desktop/input_clock.h"

/* Starts zeroed, but for its clock's epoch. */
typedef struct {
    input_clock clock;
    pixel pointer;
    uint8_t modifiers;
    typing_wish typing;
    gamepads pads;
    event_queue queue;
    /* The window must be painted again, changed or not. The platform clears it. */
    bool exposed;
} event_source;

/* Call it when the window and the sound have started. */
void events_start(event_source *source);
void events_stop(event_source *source);
bool events_next(event_source *source, input_event *event);
void events_set_typing(event_source *source, typing_wish wish);
void events_read_layout(keyboard_layout *layout);

#endif
