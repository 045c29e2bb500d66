/* What the page does for the game. ports/web/imports.js implements it. Sizes and places are in the display's pixels. */
#ifndef PLATFORM_WEB_PAGE_H
#define PLATFORM_WEB_PAGE_H

#include "draw/pixel.h"

#include <stddef.h>

/* ports/web/page/events.js lists these in the same order. */
typedef enum {
    PAGE_NOTHING,
    /* `code` is a USB HID usage, and `value` is 0 for a release, 1 for a press and 2 for a repeat. */
    PAGE_KEY,
    /* `code` is the DOM's number of the button, and `value` whether it is down. */
    PAGE_BUTTON,
    /* One notch, which is upwards if `value` is negative. */
    PAGE_WHEEL,
    PAGE_POINTER_MOVED,
    PAGE_POINTER_LEFT,
    PAGE_TEXT,
    PAGE_COMPOSITION,
    PAGE_FOCUS_LOST,
    PAGE_RESIZED,
    /* The key `code` types the character `value`. */
    PAGE_KEY_LABEL,
    /* These have the pad's index in `x`. `code` is a button or an axis of the standard mapping. */
    PAGE_PAD_CONNECTED,
    PAGE_PAD_DISCONNECTED,
    PAGE_PAD_BUTTON,
    PAGE_PAD_AXIS,
    /* `code` tells the fingers apart, and `value` is a finger_step. */
    PAGE_FINGER
} page_event_kind;

typedef struct {
    int32_t kind; /* page_event_kind */
    /* The event's own timestamp, on the clock of page_now_ms. */
    uint32_t time_ms;
    int32_t code, value, x, y;
    int32_t ctrl, alt, shift;
} page_event;

/* It stands still while a single-player match is in a hidden tab. */
uint32_t page_now_ms(void);
int32_t page_width(void);
int32_t page_height(void);
bool page_is_visible(void);
/* The kind is PAGE_NOTHING when none waits. */
void page_take_event(page_event *event, char *text, size_t capacity);

/* Pictures have the bytes R, G, B and A, with alpha not multiplied in. */
void page_show_frame(const uint32_t *pixels, int32_t width, int32_t height);
/* With no pixels the cursor is hidden. */
void page_set_cursor(const uint32_t *pixels, int32_t width, int32_t height, int32_t hot_x, int32_t hot_y);
void page_set_fullscreen(bool on);
void page_confine_pointer(bool on);
void page_set_typing(bool on);
void page_place_caret(int32_t x, int32_t y, int32_t height);
void page_read_clipboard(char *text, size_t capacity);

/* The page keeps a sound, as interleaved stereo, under its number. */
void page_keep_sound(uint32_t number, const int16_t *samples, size_t frames, int32_t rate);
void page_play_sound(uint32_t number, float left, float right);

#endif
