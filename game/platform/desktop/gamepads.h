/* Gamepads, plugged in at any time. */
#ifndef PLATFORM_DESKTOP_GAMEPADS_H
#define PLATFORM_DESKTOP_GAMEPADS_H

#include "platform/pad_state.h"

#include <SDL_events.h>

enum {
    MOST_GAMEPADS = 4
};

typedef struct {
    SDL_GameController *device;
    SDL_JoystickID id;
    pad_state state;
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
