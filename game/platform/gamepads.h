/* Gamepads, plugged in at any time. Their buttons and triggers become keys, and their sticks a tilt. */
#ifndef PLATFORM_GAMEPADS_H
#define PLATFORM_GAMEPADS_H

#include "platform/event_queue.h"

#include <SDL_events.h>

enum {
    MOST_GAMEPADS = 4
};

typedef struct {
    SDL_GameController *device;
    SDL_JoystickID id;
    /* A bit for each key from MUSTER_KEY_PAD_A on. */
    uint32_t held;
    pixel raw[2], tilt[2];
} gamepad;

/* Starts zeroed. */
typedef struct {
    bool started;
    gamepad pads[MOST_GAMEPADS];
} gamepads;

/* Where the system offers no pads, there simply are none. */
void gamepads_start(gamepads *all);
void gamepads_stop(gamepads *all);
/* Passes over events that are not a pad's. */
void gamepads_take(gamepads *all, const SDL_Event *event, event_queue *queue);

#endif
