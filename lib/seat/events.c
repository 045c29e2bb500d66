/* The events that the seat holds until the host polls them. */
#include "seat/seat.h"

/* It lasts until the next event is queued. */
static const queued_event *take_event(muster_seat *seat)
{
    const queued_event *taken = &seat->events[seat->first_event];
    seat->event_count--;
    seat->first_event = seat->event_count ? (seat->first_event + 1) % EVENT_QUEUE_SIZE : 0;
    return taken;
}

queued_event *mst_queue_event(muster_seat *seat, muster_event_kind kind, const char *text)
{
    if (seat->event_count == EVENT_QUEUE_SIZE) {
        take_event(seat);
        seat->events_lost = true;
    }
    queued_event *queued = &seat->events[(seat->first_event + seat->event_count++) % EVENT_QUEUE_SIZE];
    queued->event = (muster_event){.kind = kind, .player = seat->player};
    queued->text[0] = '\0';
    if (text[0])
        mst_text_copy(queued->text, sizeof queued->text, text);
    return queued;
}

void mst_queue_target_event(muster_seat *seat, muster_event_kind kind, const char *text, muster_target target)
{
    mst_queue_event(seat, kind, text)->event.target = target;
}

void mst_queue_used(muster_seat *seat, const char *words, uint32_t digit)
{
    queued_event *queued = mst_queue_event(seat, MUSTER_EVENT_USED, "");
    mst_text_numbered(queued->text, sizeof queued->text, words, digit);
}

/* What the rest of a line causes goes ahead of later input's events, or a release could overtake its press. */
static void resume_line(muster_seat *seat, const queued_event *rest)
{
    uint32_t waiting = seat->event_count;
    mst_run_bound(seat, rest->text, (input){.stroke = rest->stroke, .ms = rest->input_ms});
    for (uint32_t caused = waiting; waiting && caused < seat->event_count; caused++) {
        seat->first_event = (seat->first_event + EVENT_QUEUE_SIZE - 1) % EVENT_QUEUE_SIZE;
        seat->events[seat->first_event] = seat->events[(seat->first_event + seat->event_count) % EVENT_QUEUE_SIZE];
    }
}

bool muster_seat_poll(muster_seat *seat, muster_event *event)
{
    if (seat->events_lost) {
        seat->events_lost = false;
        *event = (muster_event){
            .kind = MUSTER_EVENT_ERROR, .player = seat->player, .text = "events were lost; poll after every input"};
        return true;
    }
    while (seat->event_count) {
        const queued_event *queued = take_event(seat);
        if (!queued->event.kind) {
            resume_line(seat, queued);
            continue;
        }
        *event = queued->event;
        /* A listing is too long for the queue, so it is told from where it stands. */
        event->text = event->kind == MUSTER_EVENT_PRINT ? seat->message.text : "";
        if (queued->text[0]) {
            mst_text_copy(seat->polled_text, sizeof seat->polled_text, queued->text);
            event->text = seat->polled_text;
        }
        return true;
    }
    if (!seat->selection_changed)
        return false;
    seat->selection_changed = false;
    *event = (muster_event){.kind = MUSTER_EVENT_SELECTION, .player = seat->player, .text = ""};
    return true;
}
