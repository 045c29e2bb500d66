/* What the player does with keyboard, mouse, pad and window, as the platform or a script reports it. */
#ifndef CLIENT_INPUT_INPUT_EVENT_H
#define CLIENT_INPUT_INPUT_EVENT_H

#include "draw/pixel.h"

enum {
    INPUT_TEXT_SIZE = 256,
    /* Keyboard keys are USB HID usages below this. */
    INPUT_KEYBOARD_KEYS = 256,
    PAD_AXIS_MOST = 32767
};

typedef enum {
    /* `key`, `modifiers` and `repeat`. Modifier keys come as keys too. A notch of the wheel is a press and a release.
     */
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    /* `text`. It follows the press that typed it, so ignore it when that press ran a bind. */
    INPUT_TEXT,
    /* `text` is all that an input method is composing, or empty when it has stopped. */
    INPUT_COMPOSITION,
    INPUT_POINTER_MOVED,
    /* The pointer left the window, which ends edge scrolling. */
    INPUT_POINTER_LEFT,
    /* Release every key and modifier. */
    INPUT_FOCUS_LOST,
    /* `size`. */
    INPUT_RESIZED,
    /* The keyboard's layout changed. It also comes once at the start. */
    INPUT_LAYOUT_CHANGED,
    /* `stick` and `tilt`. It comes when the tilt changes, and with a zero tilt when the pad is unplugged. */
    INPUT_STICK,
    INPUT_PAD_CONNECTED,
    INPUT_PAD_DISCONNECTED,
    /* `finger`, `step` and `pointer`. */
    INPUT_FINGER,
    INPUT_QUIT
} input_kind;

typedef enum {
    STICK_LEFT,
    STICK_RIGHT
} pad_stick;

typedef enum {
    FINGER_DOWN,
    FINGER_MOVED,
    FINGER_UP,
    /* The system has taken the touch for itself. */
    FINGER_CANCELLED
} finger_step;

typedef struct {
    input_kind kind;
    /* When it really happened, on the clock of platform_now_ms. It never runs backwards. */
    uint32_t time_ms;
    /* libmuster's key numbers, for mouse and pad buttons too, and its modifier bits. */
    uint16_t key;
    uint8_t modifiers;
    bool repeat;
    /* Where the pointer was, in every event. */
    pixel pointer;
    pixel size;
    pad_stick stick;
    /* Within PAD_AXIS_MOST either way, with y down. It is zero inside the dead zone and rises smoothly from there. */
    pixel tilt;
    /* It tells apart the fingers that are down at one time. */
    int32_t finger;
    finger_step step;
    char text[INPUT_TEXT_SIZE];
} input_event;

/* When text is wanted. Input methods and INPUT_TEXT are off otherwise, so that they take no key from the game. */
typedef struct {
    /* A text field has the keyboard. */
    bool now;
    /* These keys may give one the keyboard, and the letters after them may come before the next frame. */
    bool after[INPUT_KEYBOARD_KEYS];
} typing_wish;

/* What is printed on each key of the player's keyboard. */
typedef struct {
    /* The character that the key types alone, as Unicode and in lower case, or 0 for keys that type none. */
    uint32_t characters[INPUT_KEYBOARD_KEYS];
} keyboard_layout;

#endif
