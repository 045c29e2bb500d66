#include "client/input/gestures.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>

static double distance(pixel a, pixel b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static pixel between(pixel a, pixel b)
{
    return (pixel){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static gesture come_down(gesture_reader *reader, const input_event *event)
{
    bool was_dragging = reader->phase == TOUCH_DRAGGING;
    reader->fingers[reader->finger_count].id = event->finger;
    reader->fingers[reader->finger_count++].at = event->pointer;
    reader->phase = reader->finger_count == 1 ? TOUCH_UNDECIDED : TOUCH_TWO_FINGERS;
    reader->down_at = event->pointer;
    reader->down_ms = event->time_ms;
    reader->held_ms = 0;
    reader->in_use = true;
    return (gesture){.kind = was_dragging ? GESTURE_DRAG_BREAKS : GESTURE_NONE};
}

static gesture move(gesture_reader *reader, int32_t finger, pixel to, int32_t slack)
{
    pixel from = reader->fingers[finger].at, other = reader->fingers[1 - finger].at;
    reader->fingers[finger].at = to;
    if (reader->phase == TOUCH_TWO_FINGERS)
        return (gesture){GESTURE_TWO_FINGERS, between(from, other), between(to, other),
                         fmax(distance(to, other), slack + 1) / fmax(distance(from, other), slack + 1)};
    if (reader->phase == TOUCH_DRAGGING)
        return (gesture){GESTURE_DRAG_MOVES, reader->down_at, to, 1};
    if (reader->phase != TOUCH_UNDECIDED || distance(reader->down_at, to) <= slack)
        return (gesture){0};
    reader->phase = TOUCH_DRAGGING;
    return (gesture){GESTURE_DRAG_BEGINS, reader->down_at, to, 1};
}

static gesture leave(gesture_reader *reader, int32_t finger, const input_event *event)
{
    gesture made = {GESTURE_NONE, reader->down_at, event->pointer, 1};
    if (reader->phase == TOUCH_DRAGGING)
        made.kind = event->step == FINGER_UP ? GESTURE_DRAG_ENDS : GESTURE_DRAG_BREAKS;
    else if (reader->phase == TOUCH_UNDECIDED && event->step == FINGER_UP)
        made.kind = event->time_ms - reader->down_ms >= HOLD_MS ? GESTURE_HOLD : GESTURE_TAP;
    reader->fingers[finger] = reader->fingers[--reader->finger_count];
    reader->phase = reader->finger_count ? TOUCH_SPENT : TOUCH_NONE;
    return made;
}

gesture gestures_take(gesture_reader *reader, const input_event *event, int32_t slack)
{
    assert(event->kind == INPUT_FINGER && (reader->phase == TOUCH_NONE) == (reader->finger_count == 0));
    int32_t finger = 0;
    while (finger < reader->finger_count && reader->fingers[finger].id != event->finger)
        finger++;
    if (finger == reader->finger_count)
        return event->step == FINGER_DOWN && finger < (int32_t)COUNT_OF(reader->fingers) ? come_down(reader, event)
                                                                                         : (gesture){0};
    return event->step <= FINGER_MOVED ? move(reader, finger, event->pointer, slack) : leave(reader, finger, event);
}

gesture gestures_advance(gesture_reader *reader, int32_t step_ms)
{
    if (reader->phase != TOUCH_UNDECIDED || (reader->held_ms += step_ms) < HOLD_MS)
        return (gesture){0};
    reader->phase = TOUCH_SPENT;
    return (gesture){GESTURE_HOLD, reader->down_at, reader->down_at, 1};
}
