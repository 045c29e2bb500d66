/* Turns SDL's events into the client's, each with the time at which it really happened. */
#ifndef PLATFORM_EVENTS_H
#define PLATFORM_EVENTS_H

#include "platform/gamepads.h"

/* Maps the display server's stamps, which are true but on a clock of its own, onto ours. Starts zeroed. */
typedef struct {
    bool known;
    uint32_t offset_ms;
} input_clock;

/* For an event that the server stamped and that was read at `read_ms`. */
uint32_t input_clock_map(input_clock *clock, uint32_t stamp_ms, uint32_t read_ms);

/* Starts zeroed, but for `epoch_ms`. */
typedef struct {
    /* SDL's time at our time zero. */
    uint32_t epoch_ms;
    input_clock clock;
    /* The server's stamp for the key or button event that SDL is about to give. */
    uint32_t stamp_ms;
    uint32_t latest_ms;
    pixel pointer;
    uint8_t modifiers;
    gamepads pads;
    event_queue queue;
    /* The window must be painted again, changed or not. The platform clears it. */
    bool exposed;
} event_source;

void events_start(event_source *source);
void events_stop(event_source *source);
bool events_next(event_source *source, input_event *event);
void events_read_layout(keyboard_layout *layout);
void events_us_layout(keyboard_layout *layout);

#endif
