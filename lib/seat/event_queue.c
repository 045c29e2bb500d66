#include "seat/event_queue.h"

#include "base/text.h"

#include <assert.h>

static queued_event *queued_at(event_queue *queue, uint32_t index)
{
    return &queue->events[(queue->first + index) % EVENT_QUEUE_SIZE];
}

static void drop_first(event_queue *queue)
{
    queue->count--;
    queue->first = queue->count ? (queue->first + 1) % EVENT_QUEUE_SIZE : 0;
}

static void fill_event(const event_queue *queue, queued_event *queued, muster_event_kind kind, const char *text)
{
    queued->event = (muster_event){.kind = kind, .player = queue->player};
    queued->text[0] = '\0';
    if (text[0])
        mst_text_copy(queued->text, sizeof queued->text, text);
}

static queued_event *append_event(event_queue *queue, muster_event_kind kind, const char *text)
{
    if (queue->count == EVENT_QUEUE_SIZE) {
        drop_first(queue);
        queue->overflowed = true;
    }
    queued_event *queued = queued_at(queue, queue->count++);
    fill_event(queue, queued, kind, text);
    return queued;
}

muster_event *mst_queue_event(event_queue *queue, muster_event_kind kind, const char *text)
{
    return &append_event(queue, kind, text)->event;
}

void mst_queue_used(event_queue *queue, muster_control control, const char *words, uint32_t number)
{
    queued_event *queued = append_event(queue, MUSTER_EVENT_USED, "");
    mst_text_numbered(queued->text, sizeof queued->text, words, number);
    queued->event.control = control;
    queued->event.number = number;
}

void mst_queue_line(event_queue *queue, const char *line, input from)
{
    append_event(queue, (muster_event_kind)0, line)->from = from;
}

const queued_event *mst_take_event(event_queue *queue)
{
    queued_event *taken = &queue->taken;
    if (queue->overflowed) {
        queue->overflowed = false;
        fill_event(queue, taken, MUSTER_EVENT_ERROR, "events were lost; poll after every input");
        return taken;
    }
    assert(queue->count > 0);
    const queued_event *first = queued_at(queue, 0);
    fill_event(queue, taken, first->event.kind, first->text);
    taken->event = first->event;
    taken->from = first->from;
    drop_first(queue);
    return taken;
}

void mst_put_latest_first(event_queue *queue, uint32_t count)
{
    for (uint32_t moved = 0; count < queue->count && moved < count; moved++) {
        queue->first = (queue->first + EVENT_QUEUE_SIZE - 1) % EVENT_QUEUE_SIZE;
        *queued_at(queue, 0) = *queued_at(queue, queue->count);
    }
}
