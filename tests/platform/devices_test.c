#include "tests/base/testing.h"

#include "audio/synth.h"
#include "base/text.h"
#include "os/file.h"
#include "platform/platform.h"
#include "tests/base/scratch.h"

#include <SDL.h>
#include <SDL_image.h>
#include <muster/binds.h>
#include <stdlib.h>
#include <string.h>

static platform *open_headless(void)
{
    platform *opened = platform_open((platform_options){{320, 240}, true}, NULL);
    assert_non_null(opened);
    return opened;
}

static void with_no_display_the_user_is_told_so(void **state)
{
    (void)state;
    error_message error;
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", true);
    assert_null(platform_open((platform_options){{640, 480}, false}, &error));
    assert_contains(error.text, "--headless");
    assert_null(platform_open((platform_options){{64000, 480}, true}, &error));
    assert_contains(error.text, "64000x480");
}

static void a_screenshot_is_a_png_of_the_frame(void **state)
{
    error_message error;
    draw_list list = {0};
    platform *unseen = open_headless();
    draw_begin(&list, platform_size(unseen), NULL);
    draw_rect(&list, (pixel_rect){1, 0, 5, 5}, OPAQUE(0x123456));
    const char *path = scratch_path(*state, "frame.png");
    assert_true(platform_screenshot(unseen, &list, path, &error));
    SDL_Surface *image = IMG_Load(path);
    assert_int_equal(image->w * image->h, 320 * 240);
    assert_memory_equal(image->pixels, "\0\0\0\x12\x34\x56", 6);
    SDL_FreeSurface(image);
    path = scratch_path(*state, "missing/frame.png");
    assert_false(platform_screenshot(unseen, &list, path, &error));
    assert_contains(error.text, "missing/frame.png");
    draw_list_free(&list);
    platform_close(unseen);
}

static void assert_pad_gives(platform *unseen, const char *words, const char *expected)
{
    char events[256] = "";
    assert_true(platform_drive_pad(unseen, words, NULL));
    for (input_event event; platform_poll(unseen, &event);) {
        if (event.kind == INPUT_KEY_DOWN || event.kind == INPUT_KEY_UP)
            text_append(events, sizeof events, "%c%s ", event.kind == INPUT_KEY_DOWN ? '+' : '-',
                        muster_stroke_name((muster_stroke){event.key, 0}).text);
        else if (event.kind == INPUT_STICK)
            text_append(events, sizeof events, "%d:%d,%d ", event.stick, event.tilt.x / 327, event.tilt.y / 327);
        else
            text_append(events, sizeof events, "%s ", event.kind == INPUT_PAD_CONNECTED ? "in" : "out");
    }
    assert_string_equal(text_trim(events), expected);
}

static void x14_a_pad_can_be_plugged_in_worked_and_pulled_out(void **state)
{
    (void)state;
    /* Whatever pads the machine has stay out of it. */
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", true);
    platform *unseen = open_headless();
    assert_false(platform_drive_pad(unseen, "down PAD_A", NULL));
    assert_pad_gives(unseen, "plug", "in");
    assert_pad_gives(unseen, "down pad_a", "+PAD_A");
    assert_pad_gives(unseen, "up PAD_A", "-PAD_A");
    assert_pad_gives(unseen, "down PAD_RT", "+PAD_RT");
    assert_pad_gives(unseen, "up PAD_RT", "-PAD_RT");
    assert_pad_gives(unseen, "left 12 -9", "");
    assert_pad_gives(unseen, "right 0 100", "1:0,100");
    assert_pad_gives(unseen, "down PAD_LEFT", "+PAD_LEFT");
    assert_false(platform_drive_pad(unseen, "down F1", NULL));
    assert_false(platform_drive_pad(unseen, "left 101 0", NULL));
    assert_false(platform_drive_pad(unseen, "", NULL));
    assert_pad_gives(unseen, "unplug", "1:0,0 -PAD_LEFT out");
    assert_pad_gives(unseen, "plug", "in");
    platform_close(unseen);
}

static void every_sound_is_short_and_begins_and_ends_without_a_click(void **state)
{
    (void)state;
    for (sound_kind kind = 0; kind < SOUND_KINDS; kind++) {
        size_t frames;
        int16_t *samples = synth_render(score_of(kind), kind % SOUND_VARIANTS, &frames);
        int64_t sum = 0;
        int32_t peak = 0;
        for (size_t i = 0; i < 2 * frames; i++) {
            peak = max_i32(peak, abs(samples[i]));
            sum += samples[i];
        }
        assert_in_range(frames, SYNTH_RATE / 20, 3 * SYNTH_RATE);
        assert_in_range(peak, INT16_MAX / 20, INT16_MAX * 6 / 10);
        assert_true(abs(samples[0]) + abs(samples[2 * frames - 1]) < 50);
        assert_true(llabs(sum) < (int64_t)(2 * frames) * peak / 100);
        free(samples);
    }
}

static pixel loudness_by_ear(const char *path)
{
    byte_writer bytes = {0};
    pixel peaks = {0, 0};
    file_read(path, 64 << 20, &bytes, NULL);
    for (size_t at = 0; at + 4 <= bytes.size; at += 4) {
        int16_t frame[2];
        memcpy(frame, bytes.data + at, sizeof frame);
        peaks = (pixel){max_i32(peaks.x, abs(frame[0])), max_i32(peaks.y, abs(frame[1]))};
    }
    writer_free(&bytes);
    return peaks;
}

static void a_cue_reaches_the_audio_device_on_its_own_side(void **state)
{
    const char *path = scratch_path(*state, "sound.raw");
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    platform *opened = platform_open((platform_options){{320, 240}, false}, NULL);
    assert_non_null(opened);
    sound_queue sounds = {0};
    sound_play(&sounds, SOUND_ALERT);
    platform_play(opened, &sounds, 0);
    sound_add(&sounds, (sound_cue){SOUND_EXPLOSION, SOUND_FULL_VOLUME, -SOUND_FULL_PAN});
    platform_play(opened, &sounds, SOUND_FULL_VOLUME);
    assert_int_equal(sounds.count, 0);
    for (int32_t tries = 0; tries < 3000 && loudness_by_ear(path).x < 5000; tries++)
        SDL_Delay(20);
    platform_close(opened);
    assert_true(loudness_by_ear(path).x >= 5000);
    assert_int_equal(loudness_by_ear(path).y, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_display_the_user_is_told_so),
        cmocka_unit_test_setup_teardown(a_screenshot_is_a_png_of_the_frame, scratch_create, scratch_remove),
        cmocka_unit_test(x14_a_pad_can_be_plugged_in_worked_and_pulled_out),
        cmocka_unit_test(every_sound_is_short_and_begins_and_ends_without_a_click),
        cmocka_unit_test_setup_teardown(a_cue_reaches_the_audio_device_on_its_own_side, scratch_create, scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
