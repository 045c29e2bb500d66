/* Tells what fingers on a screen mean: a tap, a drag, a hold, or with two of them a pan and a pinch. */
#ifndef CLIENT_INPUT_GESTURES_H
#define CLIENT_INPUT_GESTURES_H

#include "client/input/input_event.h"

enum {
    HOLD_MS = 450
};

typedef enum {
    GESTURE_NONE,
    GESTURE_TAP,
    GESTURE_HOLD,
    GESTURE_DRAG_BEGINS,
    GESTURE_DRAG_MOVES,
    GESTURE_DRAG_ENDS,
    /* The drag is given up, and has no effect. */
    GESTURE_DRAG_BREAKS,
    GESTURE_TWO_FINGERS
} gesture_kind;

typedef struct {
    gesture_kind kind;
    /* Where the finger came down and where it is now, or how the point between two fingers has just moved. */
    pixel from, to;
    /* By how much two fingers have just moved apart. */
    double spread;
} gesture;

/* Starts zeroed. */
typedef struct {
    enum {
        TOUCH_NONE,
        TOUCH_UNDECIDED,
        TOUCH_DRAGGING,
        TOUCH_TWO_FINGERS,
        /* It has had its effect, and the finger that is left means nothing. */
        TOUCH_SPENT
    } phase;
    struct {
        int32_t id;
        pixel at;
    } fingers[2];
    int32_t finger_count;
    pixel down_at;
    uint32_t down_ms;
    int32_t held_ms;
    /* The screen has been touched, so the player needs what only fingers use. */
    bool in_use;
} gesture_reader;

/* Takes an INPUT_FINGER. A finger that stays within `slack` pixels has not moved. */
gesture gestures_take(gesture_reader *reader, const input_event *event, int32_t slack);
/* A hold needs no event. */
gesture gestures_advance(gesture_reader *reader, int32_t step_ms);

#endif
