/* The events that the seat holds until the host polls them. */
#ifndef MUSTER_SEAT_EVENT_QUEUE_H
#define MUSTER_SEAT_EVENT_QUEUE_H

#include <muster/binds.h>

enum {
    EVENT_QUEUE_SIZE = 128
};

/* A key press or a typed line. */
typedef struct {
    muster_stroke stroke;
    uint32_t ms;
    uint32_t bound_modifiers; /* those of the stroke's that its bind names */
} input;

typedef struct {
    muster_event event; /* its kind is 0 for a line of commands, which waits until the events before it are polled */
    input from;
    char text[MUSTER_COMMAND_SIZE];
} queued_event;

typedef struct {
    queued_event events[EVENT_QUEUE_SIZE];
    queued_event taken;
    uint32_t first, count;
    uint32_t player;
    bool overflowed;
} event_queue;

static inline bool has_events(const event_queue *queue)
{
    return queue->count || queue->overflowed;
}

/* The caller may fill in more of the event. When the queue is full, the oldest gives way. */
muster_event *mst_queue_event(event_queue *queue, muster_event_kind kind, const char *text);
void mst_queue_used(event_queue *queue, muster_control control, const char *words, uint32_t number);
void mst_queue_line(event_queue *queue, const char *line, input from);
/* The next, of which there is one. It lasts until another is taken. */
const queued_event *mst_take_event(event_queue *queue);
void mst_put_latest_first(event_queue *queue, uint32_t count);

#endif
