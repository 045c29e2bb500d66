/* One gamepad, whose buttons and triggers become keys, and whose sticks a tilt. */
#ifndef PLATFORM_PAD_STATE_H
#define PLATFORM_PAD_STATE_H

#include "platform/event_queue.h"

typedef enum {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_AXES
} pad_axis;

/* Starts zeroed. */
typedef struct {
    /* A bit for each key from MUSTER_KEY_PAD_A on. */
    uint32_t held;
    pixel raw[2], tilt[2];
} pad_state;

/* Each queues what has changed. */
void pad_set_key(pad_state *pad, int32_t key, bool down, event_queue *queue);
/* The value is within PAD_AXIS_MOST either way. */
void pad_set_axis(pad_state *pad, pad_axis axis, int32_t value, event_queue *queue);
void pad_unplug(pad_state *pad, event_queue *queue);

#endif
