#include "tests/base/testing.h"

#include "draw/draw_item.h"
#include "platform/desktop/input_clock.h"
#include "platform/platform.h"
#include "tests/client/desk.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/extensions/XInput2.h>
#include <stdlib.h>
#include <string.h>

/* The server's clock is about to wrap. */
static const uint32_t server_ms = UINT32_MAX - 1500;

static void send_native(input_clock *clock, XEvent native, uint32_t read_ms)
{
    SDL_SysWMmsg message = {.subsystem = SDL_SYSWM_X11, .msg.x11.event = native};
    input_clock_note(clock, &(SDL_Event){.syswm = {SDL_SYSWMEVENT, read_ms, &message}});
}

static uint32_t time_of(input_clock *clock, uint32_t type, uint32_t read_ms)
{
    input_clock_note(clock, &(SDL_Event){.common = {type, read_ms}});
    return clock->latest_ms;
}

static uint32_t press_key(input_clock *clock, uint32_t pressed_ms, uint32_t read_ms)
{
    send_native(clock, (XEvent){.xkey = {.type = KeyPress, .time = server_ms + pressed_ms}}, read_ms);
    return time_of(clock, SDL_KEYDOWN, read_ms);
}

static void g5_presses_read_after_a_stall_keep_their_true_distance(void **state)
{
    (void)state;
    input_clock clock = {0};
    assert_int_equal(press_key(&clock, 100, 103), 103);
    assert_int_equal(press_key(&clock, 200, 200), 200);
    assert_int_equal(press_key(&clock, 1000, 3000), 1000);
    assert_int_equal(time_of(&clock, SDL_MOUSEMOTION, 3000), 1000);
    assert_int_equal(press_key(&clock, 1700, 3001), 1700);
    assert_int_equal(press_key(&clock, 1800, 900000), 900000);
}

static void g5_a_stamp_serves_only_the_event_that_it_belongs_to(void **state)
{
    (void)state;
    input_clock clock = {0};
    press_key(&clock, 100, 100);
    assert_int_equal(time_of(&clock, SDL_KEYDOWN, 900), 900);
    send_native(&clock, (XEvent){.xkey = {.type = KeyRelease, .time = server_ms + 1000}}, 1000);
    assert_int_equal(time_of(&clock, SDL_MOUSEBUTTONDOWN, 2000), 2000);
}

static void g5_a_click_through_xinput2_has_its_own_stamp(void **state)
{
    (void)state;
    input_clock clock = {0};
    SDL_Init(SDL_INIT_EVENTS);
    input_clock_start(&clock);
    press_key(&clock, 100, 100);
    XIEvent data = {.time = server_ms + 800};
    XEvent click = {.xcookie = {.type = GenericEvent, .evtype = XI_ButtonPress, .cookie = 7, .data = &data}};
    SDL_SysWMmsg message = {.subsystem = SDL_SYSWM_X11, .msg.x11.event = click};
    SDL_PushEvent(&(SDL_Event){.syswm = {.type = SDL_SYSWMEVENT, .msg = &message}});
    data.time = 0;
    send_native(&clock, click, 5000);
    assert_int_equal(time_of(&clock, SDL_MOUSEBUTTONDOWN, 5000), 800);
    input_clock_stop(&clock);
    SDL_Quit();
}

static const char *typed_line(desk *d, draw_list *list)
{
    client_draw(d->client, list, NULL);
    for (const draw_item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == DRAW_TEXT && strstr((const char *)(list->words + item->text.first_word), "say:"))
            return (const char *)(list->words + item->text.first_word);
    return "";
}

static void deliver(platform *window, desk *d, SDL_Event sent)
{
    SDL_PushEvent(&sent);
    for (input_event event; platform_poll(window, &event);)
        client_input(d->client, &event);
}

static void what_an_input_method_composes_is_shown_until_it_is_committed(void **state)
{
    desk *d = *state;
    draw_list list = {0};
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    platform *window = platform_open((platform_options){{640, 480}, false}, NULL);
    desk_run(d, "toggleconsole");
    client_paste(d->client, "say:");
    deliver(window, d, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "にほ"}});
    assert_string_equal(typed_line(d, &list), "say:にほ");
    int32_t caret_x = list.caret.x;
    deliver(
        window, d,
        (SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup("にほんごをべんきょうしています")}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its text.
    assert_string_equal(typed_line(d, &list), "say:にほんごをべんきょうしています");
    assert_true(list.caret.x > caret_x);
    deliver(window, d, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "日本語"}});
    assert_string_equal(typed_line(d, &list), "say:日本語");
    deliver(window, d, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "あ"}});
    deliver(window, d, (SDL_Event){.edit = {.type = SDL_TEXTEDITING}});
    assert_string_equal(typed_line(d, &list), "say:日本語");
    draw_list_free(&list);
    platform_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(g5_presses_read_after_a_stall_keep_their_true_distance),
        cmocka_unit_test(g5_a_stamp_serves_only_the_event_that_it_belongs_to),
        cmocka_unit_test(g5_a_click_through_xinput2_has_its_own_stamp),
        desk_test(what_an_input_method_composes_is_shown_until_it_is_committed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
