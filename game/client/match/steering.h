/* Moves the camera by keys, the window's edges, a drag and the stick. */
#ifndef CLIENT_MATCH_STEERING_H
#define CLIENT_MATCH_STEERING_H

#include "client/console/settings.h"
#include "client/match/viewport.h"

typedef enum {
    HOLD_WEST,
    HOLD_EAST,
    HOLD_NORTH,
    HOLD_SOUTH,
    HOLD_DRAG,
    HOLD_COUNT
} camera_hold;

/* Set the first two, and zero the rest. */
typedef struct {
    viewport *view;
    const client_settings *settings;

    /* How many keys hold each, so that two keys for one direction do not cut each other short. */
    uint8_t holds[HOLD_COUNT];
    pixel drag_from;
    /* The way that the window's edge scrolls now, as -1, 0 or 1 for each axis of the window. */
    pixel edge;
} camera_steering;

typedef enum {
    STEERING_BLOCKED,
    STEERING_WITHOUT_EDGES,
    STEERING_FREE
} steering_freedom;

void steering_hold(camera_steering *steering, camera_hold hold, bool held);
/* Call it after the pointer has moved. */
void steering_follow_pointer(camera_steering *steering, steering_freedom freedom);
void steering_advance(camera_steering *steering, steering_freedom freedom, int32_t step_ms);

#endif
