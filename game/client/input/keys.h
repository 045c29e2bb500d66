/* The keys that text fields and windows know by their position, and the families that keys fall into. */
#ifndef CLIENT_INPUT_KEYS_H
#define CLIENT_INPUT_KEYS_H

#include <muster/binds.h>

/* USB HID usages. */
enum {
    KEY_BACKSPACE = 42,
    KEY_TAB,
    KEY_SPACE,
    KEY_F12 = 69,
    KEY_INSERT = 73,
    KEY_HOME,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_RIGHT_SYSTEM = 231
};

static inline bool key_is_pad(muster_key key)
{
    return key >= MUSTER_KEY_PAD_A;
}

static inline bool key_is_mouse(muster_key key)
{
    return key >= MUSTER_KEY_MOUSE1 && !key_is_pad(key);
}

static inline bool key_is_modifier(muster_key key)
{
    return (key >= KEY_LEFT_CTRL && key <= KEY_RIGHT_SYSTEM) || key == MUSTER_KEY_PAD_LB || key == MUSTER_KEY_PAD_RB;
}

static inline bool key_is_enter(muster_key key)
{
    return key == MUSTER_KEY_ENTER || key == KEY_KEYPAD_ENTER;
}

/* A text field leaves the mouse, the pad and the function keys to the binds. */
static inline bool key_is_for_typing(muster_key key)
{
    return key < MUSTER_KEY_MOUSE1 && (key < MUSTER_KEY_F1 || key > KEY_F12);
}

#endif
