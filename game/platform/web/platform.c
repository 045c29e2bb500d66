#include "platform/platform.h"

#include "audio/pacer.h"
#include "base/memory.h"
#include "os/clock.h"
#include "platform/us_layout.h"
#include "platform/web/page.h"
#include "platform/web/page_input.h"
#include "render/screenshot.h"

#include <stdlib.h>

struct platform {
    platform_options options;
    uint64_t opened_ms;
    renderer renderer;
    page_input input;
    sound_pacer pacer;
    bool sounds_kept[SOUND_KINDS][SOUND_VARIANTS];
    texel *frame;
    size_t frame_capacity;
    /* The frame that the page shows, unless it has stand-ins. */
    draw_list shown;
    bool shown_whole;
    cursor_kind cursor;
    int32_t cursor_lines;
};

platform *platform_open(platform_options options, error_message *error)
{
    platform *made = memory_allocate(1, sizeof *made);
    made->options = options;
    if (!options.size.x)
        made->options.size = (pixel){WINDOW_USUAL_WIDTH, WINDOW_USUAL_HEIGHT};
    made->opened_ms = clock_steady_ms();
    made->input.layout = us_layout();
    made->input.pointer = (pixel){platform_size(made).x / 2, platform_size(made).y / 2};
    queue_event(&made->input.queue, (input_event){.kind = INPUT_LAYOUT_CHANGED});
    renderer_create(&made->renderer);
    if (options.headless || renderer_load(&made->renderer, error))
        return made;
    platform_close(made);
    return NULL;
}

void platform_close(platform *platform)
{
    if (!platform)
        return;
    renderer_free(&platform->renderer);
    draw_list_free(&platform->shown);
    free(platform->frame);
    free(platform);
}

uint32_t platform_now_ms(const platform *platform)
{
    return platform->options.headless ? (uint32_t)(clock_steady_ms() - platform->opened_ms) : page_now_ms();
}

pixel platform_size(const platform *platform)
{
    if (platform->options.headless)
        return platform->options.size;
    return (pixel){clamp_i32(page_width(), WINDOW_LEAST_WIDTH, WINDOW_MOST_SIDE),
                   clamp_i32(page_height(), WINDOW_LEAST_HEIGHT, WINDOW_MOST_SIDE)};
}

bool platform_visible(const platform *platform)
{
    return !platform->options.headless && page_is_visible();
}

const text_meter *platform_meter(platform *platform)
{
    return fonts_meter(platform->renderer.fonts);
}

void platform_layout(const platform *platform, keyboard_layout *layout)
{
    *layout = platform->input.layout;
}

bool platform_poll(platform *platform, input_event *event)
{
    return !platform->options.headless && page_input_next(&platform->input, event);
}

/* A page may not sleep. It is called again for each frame instead. */
void platform_wait(platform *platform, uint32_t most_ms)
{
    (void)platform;
    (void)most_ms;
}

/* From 0xAARRGGBB, in place. The compiler makes vector instructions of it. */
static void to_page_order(uint32_t *pixels, size_t count, uint32_t least_alpha)
{
    for (size_t i = 0; i < count; i++)
        pixels[i] = (pixels[i] & 0xff00ff00u) | (pixels[i] >> 16 & 0xffu) | (pixels[i] & 0xffu) << 16 | least_alpha;
}

static void show_cursor(platform *platform, const draw_list *list)
{
    cursor_kind cursor = list->cursor_drawn ? CURSOR_HIDDEN : list->cursor;
    if (cursor == platform->cursor && list->size.y == platform->cursor_lines)
        return;
    platform->cursor = cursor;
    platform->cursor_lines = list->size.y;
    art_sprite baked = art_cache_bake_cursor(&platform->renderer.art, cursor);
    SDL_Surface *picture = baked.surface;
    to_page_order(picture->pixels, (size_t)picture->w * (size_t)picture->h, 0);
    page_set_cursor(cursor == CURSOR_HIDDEN ? NULL : picture->pixels, picture->w, picture->h,
                    clamp_i32(baked.anchor_x, 0, picture->w - 1), clamp_i32(baked.anchor_y, 0, picture->h - 1));
    SDL_FreeSurface(picture);
}

bool platform_present(platform *platform, const draw_list *list, error_message *error)
{
    (void)error;
    if (!platform->shown_whole || !draw_lists_equal(list, &platform->shown)) {
        size_t count = (size_t)list->size.x * (size_t)list->size.y;
        if (count != platform->frame_capacity) {
            free(platform->frame);
            platform->frame = memory_allocate(count, sizeof(texel));
            platform->frame_capacity = count;
        }
        canvas target = {platform->frame, list->size.x, {0, 0, list->size.x, list->size.y}};
        platform->shown_whole = renderer_paint(&platform->renderer, list, target, true);
        to_page_order(platform->frame, count, OPAQUE(0));
        page_show_frame(platform->frame, list->size.x, list->size.y);
        draw_list_copy(&platform->shown, list);
    }
    if (!rect_is_empty(list->caret))
        page_place_caret(list->caret.x, list->caret.y, list->caret.height);
    show_cursor(platform, list);
    return true;
}

bool platform_screenshot(platform *platform, const draw_list *list, const char *path, error_message *error)
{
    return screenshot_save(&platform->renderer, list, path, error);
}

static void play(platform *platform, sound_kind kind, sound_voicing voicing)
{
    uint32_t number = kind * SOUND_VARIANTS + voicing.variant;
    if (!platform->sounds_kept[kind][voicing.variant]) {
        size_t frames;
        int16_t *samples = synth_render(score_of(kind), voicing.variant, &frames);
        page_keep_sound(number, samples, frames, SYNTH_RATE);
        free(samples);
        platform->sounds_kept[kind][voicing.variant] = true;
    }
    page_play_sound(number, voicing.left, voicing.right);
}

void platform_play(platform *platform, sound_queue *sounds, int32_t volume)
{
    sound_voicing voicing;
    for (size_t i = 0; i < sounds->count; i++)
        if (pacer_admit(&platform->pacer, sounds->cues[i], volume, platform_now_ms(platform), &voicing))
            play(platform, sounds->cues[i].kind, voicing);
    sounds->count = 0;
}

bool platform_drive_pad(platform *platform, const char *words, error_message *error)
{
    (void)platform;
    (void)words;
    return error_set(error, "a browser cannot simulate a pad");
}

void platform_set_fullscreen(platform *platform, bool on)
{
    (void)platform;
    page_set_fullscreen(on);
}

void platform_confine_pointer(platform *platform, bool on)
{
    (void)platform;
    page_confine_pointer(on);
}

/* The page sends the letters of plain keys at all times, so only input methods wait for a text field. */
void platform_set_typing(platform *platform, typing_wish wish)
{
    (void)platform;
    page_set_typing(wish.now);
}

void platform_paste(const platform *platform, char *text, size_t capacity)
{
    (void)platform;
    page_read_clipboard(text, capacity);
}
