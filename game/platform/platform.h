/*
 * All that a program needs of the machine: a window or an unseen surface, input, the clock, screenshots and sound.
 * desktop/platform.c does it with SDL, and web/platform.c with a page.
 */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include "base/error.h"
#include "client/input/input_event.h"
#include "draw/draw.h"
#include "draw/sound.h"

enum {
    WINDOW_USUAL_WIDTH = 1280,
    WINDOW_USUAL_HEIGHT = 720,
    WINDOW_LEAST_WIDTH = 320,
    WINDOW_LEAST_HEIGHT = 240,
    WINDOW_MOST_SIDE = 8192
};

typedef struct platform platform;

typedef struct {
    /* Zero is the usual size, or as much of it as fits on the screen. */
    pixel size;
    /* No window, input or sound, and nothing is loaded until a frame is drawn or measured. */
    bool headless;
} platform_options;

/* NULL with the cause when there is no display or the size is out of bounds. A lack of sound is no failure. */
platform *platform_open(platform_options options, error_message *error);
void platform_close(platform *platform);

/* Real milliseconds since platform_open. */
uint32_t platform_now_ms(const platform *platform);
pixel platform_size(const platform *platform);
/* False while the window is minimised, and when headless: there is no need to draw then. */
bool platform_visible(const platform *platform);
/* For draw_begin. */
const text_meter *platform_meter(platform *platform);
/* The US layout when headless. */
void platform_layout(const platform *platform, keyboard_layout *layout);

/* Takes the next event, if there is one. */
bool platform_poll(platform *platform, input_event *event);
/* Sleeps until there is input or the time has passed. */
void platform_wait(platform *platform, uint32_t most_ms);

/* Shows the frame. One that equals the last is not drawn again, so a still picture costs almost nothing. */
bool platform_present(platform *platform, const draw_list *list, error_message *error);
/* Draws the frame and writes it as a PNG. */
bool platform_screenshot(platform *platform, const draw_list *list, const char *path, error_message *error);
/* Plays the cues at a volume up to SOUND_FULL_VOLUME, and empties the queue. */
void platform_play(platform *platform, sound_queue *sounds, int32_t volume);

/*
 * Works a pad that SDL simulates, whose events then come from platform_poll as a real pad's do, headless too:
 * "plug", "unplug", "down PAD_A", "up PAD_A", or "left X Y" and "right X Y" with a stick's tilt from -100 to 100.
 */
bool platform_drive_pad(platform *platform, const char *words, error_message *error);

/* Each may be called every frame. A confined pointer stays in the window, for edge scrolling. */
void platform_set_fullscreen(platform *platform, bool on);
void platform_confine_pointer(platform *platform, bool on);
/* Text is on until the first call. */
void platform_set_typing(platform *platform, typing_wish wish);
/* The clipboard's text, cut to fit. */
void platform_paste(const platform *platform, char *text, size_t capacity);

#endif
