#include "platform/pad_state.h"

#include <math.h>
#include <muster/binds.h>

enum {
    DEAD_ZONE = 7000,
    /* Apart, so that a trigger that rests near one of them does not chatter. */
    TRIGGER_PRESSED = 20000,
    TRIGGER_RELEASED = 12000
};

void pad_set_key(pad_state *pad, int32_t key, bool down, event_queue *queue)
{
    assert(key >= MUSTER_KEY_PAD_A && key <= MUSTER_KEY_PAD_RT);
    uint32_t bit = 1u << (key - MUSTER_KEY_PAD_A);
    if (down != ((pad->held & bit) != 0))
        queue_key(queue, key, down);
    pad->held = down ? pad->held | bit : pad->held & ~bit;
}

/* The dead zone is round, so that a slight diagonal is not bent onto an axis. */
static void set_stick(pad_state *pad, pad_stick stick, pixel raw, event_queue *queue)
{
    float length = hypotf((float)raw.x, (float)raw.y), beyond = fminf(length, PAD_AXIS_MOST) - (float)DEAD_ZONE;
    float gain = beyond > 0 ? beyond / (PAD_AXIS_MOST - DEAD_ZONE) * ((float)PAD_AXIS_MOST / length) : 0;
    pixel tilt = {(int32_t)lroundf((float)raw.x * gain), (int32_t)lroundf((float)raw.y * gain)};
    if (tilt.x != pad->tilt[stick].x || tilt.y != pad->tilt[stick].y)
        queue_event(queue, (input_event){.kind = INPUT_STICK, .stick = stick, .tilt = tilt});
    pad->raw[stick] = raw;
    pad->tilt[stick] = tilt;
}

void pad_set_axis(pad_state *pad, pad_axis axis, int32_t value, event_queue *queue)
{
    if (axis >= PAD_LEFT_TRIGGER) {
        if (value >= TRIGGER_PRESSED || value <= TRIGGER_RELEASED)
            pad_set_key(pad, axis == PAD_LEFT_TRIGGER ? MUSTER_KEY_PAD_LT : MUSTER_KEY_PAD_RT, value >= TRIGGER_PRESSED,
                        queue);
        return;
    }
    pad_stick stick = axis < PAD_RIGHT_X ? STICK_LEFT : STICK_RIGHT;
    pixel raw = pad->raw[stick];
    set_stick(pad, stick, axis % 2 ? (pixel){raw.x, value} : (pixel){value, raw.y}, queue);
}

void pad_unplug(pad_state *pad, event_queue *queue)
{
    for (int32_t key = MUSTER_KEY_PAD_A; key <= MUSTER_KEY_PAD_RT; key++)
        pad_set_key(pad, key, false, queue);
    set_stick(pad, STICK_LEFT, (pixel){0, 0}, queue);
    set_stick(pad, STICK_RIGHT, (pixel){0, 0}, queue);
    queue_event(queue, (input_event){.kind = INPUT_PAD_DISCONNECTED});
}
