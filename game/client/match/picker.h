/* The pad's wheels: while a button is held, a stick or the cross chooses a group, a Hero or a card command. */
#ifndef CLIENT_MATCH_PICKER_H
#define CLIENT_MATCH_PICKER_H

#include "client/input/devices.h"
#include "client/match/wheel.h"
#include "draw/sound.h"

/* Set the first three, and zero the rest. */
typedef struct {
    const input_devices *devices;
    item_buffer *items;
    sound_queue *sounds;

    wheel_kind kind;
    /* A place on the wheel, clockwise from the top, or -1. */
    int32_t chosen;
    /* The choice was taken with a button, so the release takes nothing. */
    bool taken;
} pad_picker;

/* Does nothing while groups and shortcuts are gated. */
void picker_open(pad_picker *picker, wheel_kind kind);
/* The held button was released: takes the choice, if there is one, and closes. */
void picker_release(pad_picker *picker, wheel_kind kind);
void picker_close(pad_picker *picker);
/* Whether an open wheel took the key. */
bool picker_key(pad_picker *picker, muster_stroke stroke);
/* Call it once a frame. The two axes are reported apart, and between them the stick points where it never did. */
void picker_follow_stick(pad_picker *picker);

#endif
