/* Joins a session to the platform: input goes in, and frames and sound come out. */
#ifndef APPS_MUSTER_PROGRAM_H
#define APPS_MUSTER_PROGRAM_H

#include "platform/platform.h"
#include "session/session.h"

/* Starts zeroed but for `platform` and `headless`. */
typedef struct {
    platform *platform;
    bool headless;
    session *play;
    draw_list list;
    uint32_t frame_ms, input_ms; /* of the latest */
    /* Polled, and not yet given to the client. */
    input_event *events;
    size_t event_count, event_capacity;
    bool in_input, quitting;
    /* Why the window could not be drawn, which ends the program. */
    error_message failure;
} program;

void program_free(program *self);
session_program program_services(program *self);
/* Takes input, draws a frame if one is due, and sleeps for up to that long. False once it is time to quit. */
bool program_idle(program *self, uint32_t most_ms);

#endif
