#include "client/input/devices.h"

#include "client/input/keys.h"
#include "client/layout/canvas.h"

#include <math.h>

enum {
    /* Of the canvas's 600 lines, for each second at full tilt. */
    POINTER_SPEED = 900,
    THOUSAND = 1000,
    PERCENT = 100
};

static void place_pointer(input_devices *devices, pixel to)
{
    devices->pointer = (pixel){clamp_i32(to.x, 0, devices->window.x - 1), clamp_i32(to.y, 0, devices->window.y - 1)};
    muster_seat_set_pointer(devices->seat, devices->pointer.x, devices->pointer.y);
}

void devices_steer_pointer(input_devices *devices, pixel to)
{
    devices->pointer_steered = true;
    place_pointer(devices, to);
}

static void resize(input_devices *devices, pixel window)
{
    if (muster_seat_set_window(devices->seat, window.x, window.y) == MUSTER_OK)
        devices->window = window;
}

void devices_create(input_devices *devices, muster_seat *seat, pixel window)
{
    *devices = (input_devices){.seat = seat};
    resize(devices, (pixel){CANVAS_WIDTH, CANVAS_HEIGHT});
    resize(devices, window);
    place_pointer(devices, (pixel){devices->window.x / 2, devices->window.y / 2});
}

void devices_advance(input_devices *devices, int32_t step_ms, int32_t speed_percent, bool choosing)
{
    pixel tilt = devices->sticks[STICK_LEFT], other = devices->sticks[STICK_RIGHT];
    bool tilted = tilt.x || tilt.y || other.x || other.y;
    devices->sticks_spent = choosing || (devices->sticks_spent && tilted);
    if ((!tilt.x && !tilt.y) || devices->sticks_spent)
        return;
    /* The speed rises with the square of the tilt, so that one stick both crosses the screen and picks one unit. */
    double reach = fmin(hypot(tilt.x, tilt.y) / (double)PAD_AXIS_MOST, 1.0);
    double speed = canvas_length(devices->window, POINTER_SPEED) * reach * step_ms / (double)PAD_AXIS_MOST *
                   speed_percent / (double)PERCENT;
    pixel moved = {devices->pointer_rest.x + (int32_t)(tilt.x * speed),
                   devices->pointer_rest.y + (int32_t)(tilt.y * speed)};
    devices->pointer_rest = (pixel){moved.x % THOUSAND, moved.y % THOUSAND};
    devices_steer_pointer(devices,
                          (pixel){devices->pointer.x + moved.x / THOUSAND, devices->pointer.y + moved.y / THOUSAND});
}

muster_stroke devices_stroke(const input_devices *devices, const input_event *event)
{
    return (muster_stroke){event->key,
                           (uint16_t)(event->modifiers | (key_is_pad(event->key) ? devices->pad_modifiers : 0))};
}

static void take_key(input_devices *devices, const input_event *event)
{
    bool down = event->kind == INPUT_KEY_DOWN;
    if (key_is_pad(event->key)) {
        uint16_t shoulder = event->key == MUSTER_KEY_PAD_LB   ? MUSTER_CTRL
                            : event->key == MUSTER_KEY_PAD_RB ? MUSTER_SHIFT
                                                              : 0;
        devices->pad_modifiers =
            down ? devices->pad_modifiers | shoulder : devices->pad_modifiers & (uint16_t)~shoulder;
        devices->pointer_steered = true;
    } else if (key_is_mouse(event->key)) {
        devices->pointer_steered = false;
        place_pointer(devices, event->pointer);
    }
    devices->pad_in_use = key_is_pad(event->key);
    devices->shift_held = devices_stroke(devices, event).modifiers & MUSTER_SHIFT;
    if (event->key == MUSTER_KEY_MOUSE1 || event->key == MUSTER_KEY_PAD_A) {
        devices->selecting = down;
        devices->pressed_at = devices->pointer;
    }
}

void devices_take(input_devices *devices, const input_event *event)
{
    devices->time_ms = event->time_ms;
    switch (event->kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        take_key(devices, event);
        break;
    case INPUT_POINTER_MOVED:
        devices->pointer_inside = true;
        devices->pointer_steered = devices->pad_in_use = false;
        place_pointer(devices, event->pointer);
        break;
    case INPUT_POINTER_LEFT:
        devices->pointer_inside = false;
        break;
    case INPUT_PAD_DISCONNECTED:
    case INPUT_FOCUS_LOST:
        devices->pad_modifiers = 0;
        devices->sticks[STICK_LEFT] = devices->sticks[STICK_RIGHT] = (pixel){0};
        devices->shift_held = devices->selecting = devices->pointer_inside = devices->pad_in_use = false;
        break;
    case INPUT_RESIZED:
        resize(devices, event->size);
        break;
    case INPUT_STICK:
        devices->sticks[event->stick == STICK_RIGHT] = event->tilt;
        devices->pad_in_use |= event->tilt.x || event->tilt.y;
        break;
    default:
        break;
    }
}

void devices_send(const input_devices *devices, const char *text)
{
    muster_statement statement = {.count = 2, .words = {"cmd", text}};
    muster_seat_run(devices->seat, &statement, devices->time_ms);
}
