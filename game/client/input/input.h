/* Decides who gets each input: a text field, a window, the pad's picker or the binds. */
#ifndef CLIENT_INPUT_INPUT_H
#define CLIENT_INPUT_INPUT_H

#include "client/client.h"

typedef struct {
    /* The timestamp of the input that is being handled. */
    uint32_t time_ms;
    keyboard_layout layout;
    /* The held key whose press a field or a window took. Only its repeats count. */
    muster_key taken_key;
    /* The latest key was not for a text field, so neither is the text that follows it. */
    bool drops_text;
    /* How many keys hold `+showbars`. */
    uint8_t bars_held;
    bool shift_held;

    pixel pointer;
    /* A real pointer is within the window. */
    bool pointer_inside;
    /* The client has moved the pointer away from the system's. */
    bool pointer_steered;
    /* The first mouse button or the pad's A is down, and where it went down. */
    bool selecting;
    pixel pressed_at;

    bool watching;

    bool pad_in_use;
    uint16_t pad_modifiers;
    pixel sticks[2];
    /* They chose on a wheel, and move nothing until they have come back to rest. */
    bool sticks_spent;
    /* Thousandths of a pixel that the stick has yet to move the pointer by. */
    pixel pointer_rest;
} input_state;

void input_create(game_client *client, pixel size);
/* Moves the pointer by the stick. */
void input_advance(game_client *client, int32_t step_ms);
/* Puts the pointer there for the keyboard or the pad. */
void input_steer_pointer(game_client *client, pixel to);
/* Call when the console or the chat line opens or closes. */
void input_focus_changed(game_client *client);
/* Escape, or the pad's button for `cancel`. */
bool input_is_back(const game_client *client, muster_stroke stroke);

#endif
