/* The few client events that one of a device's turns into. */
#ifndef PLATFORM_EVENT_QUEUE_H
#define PLATFORM_EVENT_QUEUE_H

#include "client/input/input_event.h"

#include <assert.h>
#include <stddef.h>

enum {
    /* Enough for an unplugged pad to release everything. */
    EVENT_QUEUE_SIZE = 32
};

typedef struct {
    input_event events[EVENT_QUEUE_SIZE];
    size_t count, taken;
} event_queue;

static inline void queue_event(event_queue *queue, input_event event)
{
    assert(queue->count < EVENT_QUEUE_SIZE);
    queue->events[queue->count++] = event;
}

static inline void queue_key(event_queue *queue, int32_t key, bool down)
{
    queue_event(queue, (input_event){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = (uint16_t)key});
}

/* False when it is empty, and it then has all its room again. */
static inline bool queue_take(event_queue *queue, input_event *event)
{
    if (queue->taken < queue->count) {
        *event = queue->events[queue->taken++];
        return true;
    }
    queue->taken = queue->count = 0;
    return false;
}

#endif
