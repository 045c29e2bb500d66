/*
 * The time at which input really happened. SDL stamps an event when it is pumped, so after a stall two slow presses
 * would read as a double tap. The X server's stamps are true, and SDL passes each on just before the event it causes.
 */
#ifndef PLATFORM_DESKTOP_INPUT_CLOCK_H
#define PLATFORM_DESKTOP_INPUT_CLOCK_H

#include <SDL_events.h>
#include <stdbool.h>

enum {
    KEPT_COOKIES = 512
};

/* Starts zeroed, but for `epoch_ms`, and stays where it is once started. */
typedef struct {
    /* SDL's time at our time zero. */
    uint32_t epoch_ms;
    /* Our time less the server's. */
    bool offset_known;
    uint32_t offset_ms;
    /* The server's stamp on our clock, and the type of the one SDL event that it is for, or 0. */
    uint32_t stamp_ms, stamped_type;
    /* The stamps of the latest XInput2 events, whose own memory is gone by the time that they are polled. */
    struct {
        uint32_t cookie, stamp_ms;
    } cookies[KEPT_COOKIES];
    size_t cookie_count;
    /* The time of the latest input. It never runs backwards. */
    uint32_t latest_ms;
} input_clock;

/* Call it when every subsystem has started: under sdl2-compat, starting one turns the server's events off again. */
void input_clock_start(input_clock *clock);
void input_clock_stop(input_clock *clock);
/* Takes every event that is polled, in order. */
void input_clock_note(input_clock *clock, const SDL_Event *event);

#endif
