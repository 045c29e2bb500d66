#include "platform/web/page_input.h"

#include "base/memory.h"
#include "platform/web/page.h"

#include <muster/binds.h>

static void take_button(page_input *input, const page_event *event)
{
    static const muster_key keys[] = {MUSTER_KEY_MOUSE1, MUSTER_KEY_MOUSE3, MUSTER_KEY_MOUSE2, MUSTER_KEY_MOUSE4,
                                      MUSTER_KEY_MOUSE5};
    if ((uint32_t)event->code < COUNT_OF(keys))
        queue_key(&input->queue, keys[event->code], event->value);
}

static void take_pad(pad_state *pad, const page_event *event, event_queue *queue)
{
    static const muster_key keys[] = {
        MUSTER_KEY_PAD_A,      MUSTER_KEY_PAD_B,      MUSTER_KEY_PAD_X,  MUSTER_KEY_PAD_Y,    MUSTER_KEY_PAD_LB,
        MUSTER_KEY_PAD_RB,     MUSTER_KEY_PAD_LT,     MUSTER_KEY_PAD_RT, MUSTER_KEY_PAD_BACK, MUSTER_KEY_PAD_START,
        MUSTER_KEY_PAD_LSTICK, MUSTER_KEY_PAD_RSTICK, MUSTER_KEY_PAD_UP, MUSTER_KEY_PAD_DOWN, MUSTER_KEY_PAD_LEFT,
        MUSTER_KEY_PAD_RIGHT,  MUSTER_KEY_PAD_GUIDE};
    muster_key key = event->kind == PAGE_PAD_BUTTON && (uint32_t)event->code < COUNT_OF(keys) ? keys[event->code] : 0;
    if (event->kind == PAGE_PAD_CONNECTED)
        queue_event(queue, (input_event){.kind = INPUT_PAD_CONNECTED});
    else if (event->kind == PAGE_PAD_DISCONNECTED)
        pad_unplug(pad, queue);
    else if (event->kind == PAGE_PAD_AXIS && (uint32_t)event->code < PAD_LEFT_TRIGGER)
        pad_set_axis(pad, (pad_axis)event->code, event->value, queue);
    else if (key == MUSTER_KEY_PAD_LT || key == MUSTER_KEY_PAD_RT)
        pad_set_axis(pad, key == MUSTER_KEY_PAD_LT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER, event->value, queue);
    else if (key)
        pad_set_key(pad, key, event->value > PAD_AXIS_MOST / 2, queue);
}

static void take(page_input *input, const page_event *event, input_event made)
{
    switch ((page_event_kind)event->kind) {
    case PAGE_KEY:
        made.kind = event->value ? INPUT_KEY_DOWN : INPUT_KEY_UP;
        made.key = (uint16_t)event->code;
        made.repeat = event->value > 1;
        break;
    case PAGE_BUTTON:
        take_button(input, event);
        return;
    case PAGE_WHEEL:
        queue_key(&input->queue, event->value < 0 ? MUSTER_KEY_WHEEL_UP : MUSTER_KEY_WHEEL_DOWN, true);
        queue_key(&input->queue, event->value < 0 ? MUSTER_KEY_WHEEL_UP : MUSTER_KEY_WHEEL_DOWN, false);
        return;
    case PAGE_POINTER_MOVED:
        made.kind = INPUT_POINTER_MOVED;
        break;
    case PAGE_POINTER_LEFT:
        made.kind = INPUT_POINTER_LEFT;
        break;
    case PAGE_TEXT:
        made.kind = INPUT_TEXT;
        break;
    case PAGE_COMPOSITION:
        made.kind = INPUT_COMPOSITION;
        break;
    case PAGE_FOCUS_LOST:
        made.kind = INPUT_FOCUS_LOST;
        break;
    case PAGE_RESIZED:
        made.kind = INPUT_RESIZED;
        made.size = (pixel){event->x, event->y};
        break;
    case PAGE_KEY_LABEL:
        input->layout.characters[event->code % INPUT_KEYBOARD_KEYS] = (uint32_t)event->value;
        made.kind = INPUT_LAYOUT_CHANGED;
        break;
    case PAGE_FINGER:
        made.kind = INPUT_FINGER;
        made.finger = event->code;
        made.step = (finger_step)event->value;
        break;
    default:
        if ((uint32_t)event->x < MOST_PAGE_PADS)
            take_pad(&input->pads[event->x], event, &input->queue);
        return;
    }
    queue_event(&input->queue, made);
}

static void note_state(page_input *input, const page_event *event)
{
    bool pointed = event->kind == PAGE_BUTTON || event->kind == PAGE_WHEEL || event->kind == PAGE_POINTER_MOVED ||
                   event->kind == PAGE_FINGER;
    if (pointed)
        input->pointer = (pixel){event->x, event->y};
    if (pointed || event->kind == PAGE_KEY || event->kind == PAGE_FOCUS_LOST)
        input->modifiers = (uint8_t)((event->ctrl ? MUSTER_CTRL : 0) | (event->alt ? MUSTER_ALT : 0) |
                                     (event->shift ? MUSTER_SHIFT : 0));
    if ((int32_t)(event->time_ms - input->latest_ms) > 0)
        input->latest_ms = event->time_ms;
}

bool page_input_next(page_input *input, input_event *event)
{
    while (!queue_take(&input->queue, event)) {
        page_event native;
        input_event made = {0};
        page_take_event(&native, made.text, sizeof made.text);
        if (native.kind == PAGE_NOTHING)
            return false;
        note_state(input, &native);
        take(input, &native, made);
    }
    event->time_ms = input->latest_ms;
    event->pointer = input->pointer;
    event->modifiers = input->modifiers;
    return true;
}
