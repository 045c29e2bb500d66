/* The state of keyboard, pointer, pad, fingers and window, which it keeps the seat told of. */
#ifndef CLIENT_INPUT_DEVICES_H
#define CLIENT_INPUT_DEVICES_H

#include "client/input/gestures.h"

#include <muster/hud.h>

typedef struct {
    muster_seat *seat;
    /* The timestamp of the input that is being handled. */
    uint32_t time_ms;
    pixel window;
    keyboard_layout layout;
    bool shift_held;

    pixel pointer;
    /* A real pointer is within the window. */
    bool pointer_inside;
    /* The client has moved the pointer away from the system's. */
    bool pointer_steered;
    /* The first mouse button or the pad's A is down, and where it went down. */
    bool selecting;
    pixel pressed_at;

    bool pad_in_use;
    uint16_t pad_modifiers;
    pixel sticks[2];
    /* They chose on a wheel, and move nothing until they have come back to rest. */
    bool sticks_spent;
    /* Thousandths of a pixel that the stick has yet to move the pointer by. */
    pixel pointer_rest;

    gesture_reader touch;
} input_devices;

void devices_create(input_devices *devices, muster_seat *seat, pixel window);
void devices_take(input_devices *devices, const input_event *event);
/* Of a key event that was taken. The pad's shoulders count as modifiers. */
muster_stroke devices_stroke(const input_devices *devices, const input_event *event);
/* Moves the pointer by the left stick, unless the sticks are choosing on a wheel. */
void devices_advance(input_devices *devices, int32_t step_ms, int32_t speed_percent, bool choosing);
/* Puts the pointer there for the keyboard or the pad. */
void devices_steer_pointer(input_devices *devices, pixel to);
/* Sends `cmd TEXT` at the input's time, with no meaning in any character of the text. */
void devices_send(const input_devices *devices, const char *text);

#endif
