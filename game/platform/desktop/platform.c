#include "platform/platform.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/desktop/events.h"
#include "platform/desktop/speaker.h"
#include "platform/desktop/virtual_pad.h"
#include "platform/desktop/window.h"
#include "platform/us_layout.h"
#include "render/screenshot.h"

#include <SDL.h>

struct platform {
    /* As it was asked for. A window has its own. */
    pixel size;
    renderer renderer;
    game_window window;
    event_source events;
    speaker speaker;
    virtual_pad test_pad;
    /* The frame that the window shows, unless it has stand-ins. */
    draw_list shown;
    bool shown_whole;
};

static bool open_devices(platform *platform, bool fits_screen, error_message *error)
{
    if (!renderer_load(&platform->renderer, error) ||
        !window_open(&platform->window, platform->size, fits_screen, error))
        return false;
    speaker_open(&platform->speaker);
    events_start(&platform->events);
    /* The display server answers this with its time, which sets the input's clock before the first press. */
    window_set_icon(&platform->window, &platform->renderer);
    return true;
}

platform *platform_open(platform_options options, error_message *error)
{
    pixel size = options.size.x ? options.size : (pixel){WINDOW_USUAL_WIDTH, WINDOW_USUAL_HEIGHT};
    if (size.x < WINDOW_LEAST_WIDTH || size.y < WINDOW_LEAST_HEIGHT || max_i32(size.x, size.y) > WINDOW_MOST_SIDE) {
        error_set(error, "cannot open a window of %dx%d: the size must be from %dx%d to %dx%d", size.x, size.y,
                  WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT, WINDOW_MOST_SIDE, WINDOW_MOST_SIDE);
        return NULL;
    }
    platform *made = memory_allocate(1, sizeof *made);
    made->size = size;
    made->events.clock.epoch_ms = SDL_GetTicks();
    renderer_create(&made->renderer);
    if (!options.headless && !open_devices(made, !options.size.x, error)) {
        platform_close(made);
        return NULL;
    }
    made->events.pointer = (pixel){platform_size(made).x / 2, platform_size(made).y / 2};
    return made;
}

void platform_close(platform *platform)
{
    if (!platform)
        return;
    speaker_close(&platform->speaker);
    virtual_pad_unplug(&platform->test_pad);
    events_stop(&platform->events);
    window_close(&platform->window);
    renderer_free(&platform->renderer);
    draw_list_free(&platform->shown);
    free(platform);
    SDL_Quit();
}

uint32_t platform_now_ms(const platform *platform)
{
    return SDL_GetTicks() - platform->events.clock.epoch_ms;
}

pixel platform_size(const platform *platform)
{
    return platform->window.handle ? window_size(&platform->window) : platform->size;
}

bool platform_visible(const platform *platform)
{
    return window_visible(&platform->window);
}

const text_meter *platform_meter(platform *platform)
{
    return fonts_meter(platform->renderer.fonts);
}

void platform_layout(const platform *platform, keyboard_layout *layout)
{
    if (platform->window.handle)
        events_read_layout(layout);
    else
        *layout = us_layout();
}

bool platform_poll(platform *platform, input_event *event)
{
    return (platform->window.handle || platform->events.pads.started) && events_next(&platform->events, event);
}

void platform_wait(platform *platform, uint32_t most_ms)
{
    if (platform->window.handle)
        SDL_WaitEventTimeout(NULL, most_ms < INT32_MAX ? (int)most_ms : INT32_MAX);
    else
        SDL_Delay(most_ms);
}

bool platform_present(platform *platform, const draw_list *list, error_message *error)
{
    if (!platform_visible(platform))
        return true;
    if (platform->events.exposed || !platform->shown_whole || !draw_lists_equal(list, &platform->shown)) {
        if (!window_show(&platform->window, &platform->renderer, list, &platform->shown_whole, error))
            return false;
        platform->events.exposed = false;
        draw_list_copy(&platform->shown, list);
    }
    window_follow_caret(&platform->window, list->caret);
    window_set_cursor(&platform->window, &platform->renderer.art, list);
    return true;
}

bool platform_screenshot(platform *platform, const draw_list *list, const char *path, error_message *error)
{
    return screenshot_save(&platform->renderer, list, path, error);
}

void platform_play(platform *platform, sound_queue *sounds, int32_t volume)
{
    for (size_t i = 0; i < sounds->count; i++)
        speaker_play(&platform->speaker, sounds->cues[i], volume, platform_now_ms(platform));
    sounds->count = 0;
}

bool platform_drive_pad(platform *platform, const char *words, error_message *error)
{
    if (!platform->events.pads.started) {
        /* A script's signals stay the program's own. */
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        gamepads_start(&platform->events.pads);
    }
    return virtual_pad_run(&platform->test_pad, words, error);
}

void platform_set_fullscreen(platform *platform, bool on)
{
    window_set_fullscreen(&platform->window, on);
}

void platform_confine_pointer(platform *platform, bool on)
{
    window_confine_pointer(&platform->window, on);
}

void platform_set_typing(platform *platform, typing_wish wish)
{
    if (platform->window.handle)
        events_set_typing(&platform->events, wish);
}

void platform_paste(const platform *platform, char *text, size_t capacity)
{
    char *held = platform->window.handle ? SDL_GetClipboardText() : NULL;
    text_copy(text, capacity, held ? held : "");
    SDL_free(held);
}
