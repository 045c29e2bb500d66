/* Moves and zooms the camera by keys, the window's edges, a drag and the stick, or keeps it on a unit. */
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
    HOLD_ZOOM_IN,
    HOLD_ZOOM_OUT,
    HOLD_FOLLOW,
    HOLD_COUNT
} camera_hold;

/* Set the first two, and zero the rest. */
typedef struct {
    viewport *view;
    client_settings *settings;

    /* How many keys hold each, so that two keys for one direction do not cut each other short. */
    uint8_t holds[HOLD_COUNT];
    pixel drag_from;
    /* Until a held zoom key takes its next step. */
    int32_t zoom_wait_ms;
    /* What this pinch has added beyond the zoom's whole percent or its limit. Fingers move in turn, even in a pan. */
    double zoom_rest;
    /* The way that the window's edge scrolls now, as -1, 0 or 1 for each axis of the window. */
    pixel edge;
} camera_steering;

typedef enum {
    STEERING_BLOCKED,
    STEERING_WITHOUT_EDGES,
    STEERING_FREE
} steering_freedom;

void steering_hold(camera_steering *steering, camera_hold hold, bool held, steering_freedom freedom);
/* Call it after the pointer has moved. */
void steering_follow_pointer(camera_steering *steering, steering_freedom freedom);
void steering_begin_pinch(camera_steering *steering);
/* Keeps the ground under two fingers, whose middle has moved and which have spread by that factor. */
void steering_pinch(camera_steering *steering, pixel from, pixel to, double spread);
void steering_advance(camera_steering *steering, steering_freedom freedom, int32_t step_ms);
/* Call it each frame, with the portrait's item or NULL. It acts while `+follow` or the portrait is held. */
void steering_follow_unit(camera_steering *steering, steering_freedom freedom, const muster_item *portrait);

#endif
