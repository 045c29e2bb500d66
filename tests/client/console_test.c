/* The console: typing into it, and the commands that it runs. */
#include "base/text.h"
#include "tests/base/testing.h"
#include "tests/client/desk.h"

static const char *typed(const desk *d)
{
    return d->client->console.line.text;
}

static void k1_the_console_key_is_a_bind_like_any_other(void **state)
{
    desk *d = *state;
    desk_run(d, "unbind GRAVE; bind CTRL+T toggleconsole; key GRAVE");
    assert_string_equal(desk_window(d), "main");
    desk_run(d, "key CTRL+T; key GRAVE; key T");
    assert_string_equal(typed(d), "`t");
    desk_run(d, "key CTRL+T");
    assert_string_equal(desk_window(d), "main");
}

static void k6_repeats_reach_a_field_but_no_bind(void **state)
{
    desk *d = *state;
    assert_string_equal(desk_run(d, "bind J \"echo pressed\"; keydown J; keyrepeat J; keyup J"), "pressed\n");
    desk_run(d, "keydown GRAVE; keyrepeat GRAVE; keyrepeat GRAVE; keyup GRAVE");
    assert_string_equal(desk_window(d), "console");
    desk_run(d, "keydown J; keyrepeat J; keyrepeat J; keyrepeat J; keyup J");
    desk_run(d, "keydown BACKSPACE; keyrepeat BACKSPACE; keyup BACKSPACE");
    assert_string_equal(typed(d), "jj");
}

static void k7_the_console_gets_keys_first_and_no_stray_text(void **state)
{
    desk *d = *state;
    assert_string_equal(desk_run(d, "bind J \"echo bound\"; key GRAVE; key CTRL+1; key J; key SHIFT+1"), "");
    desk_run(d, "key GRAVE; key 2; key GRAVE");
    assert_string_equal(typed(d), "j!");
    desk_run(d, "key ESCAPE");
    assert_string_equal(desk_window(d), "main");
}

static void k8_labels_follow_the_layout_and_digits_stay_digits(void **state)
{
    desk *d = *state;
    keyboard_layout french = {.characters = {[MUSTER_KEY_A] = 'q', [MUSTER_KEY_1] = '&'}};
    client_set_layout(d->client, &french);
    desk_run(d, "bind CTRL+A quit");
    char text[NOTICE_SIZE];
    notice_put_keys(&d->client->devices, "{quit}, {group assign 1}, {clear} and {", text);
    assert_string_equal(text, "[Ctrl+Q], [Ctrl+1], [clear] and {");
    desk_run(d, "key PAD_GUIDE");
    notice_put_keys(&d->client->devices, "{group 1}", text);
    assert_string_equal(text, "[Pad up]");
}

static void editing_goes_by_characters_and_words(void **state)
{
    desk *d = *state;
    desk_run(d,
             "key GRAVE; type one tw\u00f6\u00e9 three; key CTRL+LEFT; key LEFT; key BACKSPACE; key LEFT; key DELETE");
    assert_string_equal(typed(d), "one tw three");
    desk_run(d, "key CTRL+W; key HOME; key X; key END; key Y");
    assert_string_equal(typed(d), "xone  threey");
    desk_run(d, "key CTRL+U");
    client_paste(d->client, "a\r\nb\xff\x01");
    assert_string_equal(typed(d), "a b");
    for (int i = 0; i < TEXT_FIELD_SIZE; i++)
        client_paste(d->client, "\u20ac");
    assert_int_equal(strlen(typed(d)), 3 + (TEXT_FIELD_SIZE - 4) / 3 * 3);
}

static void history_keeps_the_unfinished_line(void **state)
{
    desk *d = *state;
    assert_string_equal(desk_run(d, "key GRAVE; type echo a; key ENTER; type echo b; key ENTER; key UP; key ENTER"),
                        "a\nb\nb\n");
    desk_run(d, "type half; key UP; key UP; key UP");
    assert_string_equal(typed(d), "echo a");
    desk_run(d, "key DOWN; key DOWN; key DOWN");
    assert_string_equal(typed(d), "half");
}

static void a_scrolled_console_stays_on_its_line(void **state)
{
    desk *d = *state;
    const console_window *console = &d->client->console;
    desk_run(d, "key GRAVE; echo first; help; key CTRL+HOME; echo more");
    assert_string_equal(ring_line(console->output, console_scrolled(console)), "first");
    desk_run(d, "key CTRL+END; key MWHEELUP");
    assert_int_equal(console_scrolled(console), 3);
}

static void tab_completes_commands_and_their_arguments(void **state)
{
    desk *d = *state;
    static const char *const cases[][2] = {
        {"TOGGLEC", "toggleconsole "},          {"group as", "group assign "},
        {"set wc", "set wc3_selection_limit "}, {"echo; exec st", "echo; exec starcraft2 "},
        {"bind CTRL+back", "bind CTRL+BACKS"},  {"load o", "load \"old town\" "},
        {"window op", "window options "},       {"nonsense", "nonsense"}};
    desk_run(d, "key GRAVE");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        field_set(&d->client->console.line, cases[i][0]);
        desk_run(d, "key TAB");
        assert_string_equal(typed(d), cases[i][1]);
    }
    assert_string_equal(desk_run(d, "key CTRL+U; type set vid_; key TAB"), "vid_fullscreen, vid_grab\n");
}

static void lua_takes_the_rest_of_the_line_as_typed(void **state)
{
    desk *d = *state;
    assert_string_equal(desk_run(d, "echo a;  LUA  x = '\"'; y = 7 // 2"), "a\n");
    assert_string_equal(d->given, "x = '\"'; y = 7 // 2");
    assert_string_equal(desk_try(d, "lua"), "error: usage: lua CODE\n");
}

static void a_failure_is_one_line_and_ends_its_line(void **state)
{
    desk *d = *state;
    static const char *const cases[][2] = {
        {"ecko a; echo b", "unknown command \"ecko\"; did you mean \"echo\"?"},
        {"s_volum 3", "unknown command \"s_volum\"; did you mean \"s_volume\"?"},
        {"army", "unknown command \"army\"; did you mean \"cmd army\"?"},
        {"%n%s", "unknown command \"%n%s\""},
        {"camera 1", "usage: camera X Y"},
        {"camera 1 nan", "camera takes two numbers, not \"1 nan\""},
        {"camera 1 2", "there is no match to look at"},
        {"click 5000 3", "the pixel 5000 3 is outside the window of 1280x720"},
        {"drag 1 1 2 2 MOUS1", "unknown key \"MOUS1\"; did you mean \"MOUSE1\"?"},
        {"cardkey CmdMov x", "unknown card button \"CmdMov\"; did you mean \"CmdMove\"?"},
        {"window score", "there is no score until the match is over"},
        {"press fly", "the main window has no button \"fly\" to press"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char expected[ERROR_TEXT_SIZE];
        text_format(expected, sizeof expected, "error: %s\n", cases[i][1]);
        assert_string_equal(desk_try(d, cases[i][0]), expected);
        assert_int_equal(client_error_count(d->client), i + 1);
    }
}

static void help_finds_commands_and_settings_by_their_start(void **state)
{
    desk *d = *state;
    assert_contains(desk_run(d, "help group assign"), "Replace a group with the selection");
    assert_contains(desk_run(d, "help herokey"), "cmd herokey K");
    assert_contains(desk_run(d, "set s_volume 3; help s_vol"), "(now 3)");
    assert_contains(desk_try(d, "help grup"), "did you mean \"group\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(k1_the_console_key_is_a_bind_like_any_other),
        desk_test(k6_repeats_reach_a_field_but_no_bind),
        desk_test(k7_the_console_gets_keys_first_and_no_stray_text),
        desk_test(k8_labels_follow_the_layout_and_digits_stay_digits),
        desk_test(editing_goes_by_characters_and_words),
        desk_test(history_keeps_the_unfinished_line),
        desk_test(a_scrolled_console_stays_on_its_line),
        desk_test(tab_completes_commands_and_their_arguments),
        desk_test(lua_takes_the_rest_of_the_line_as_typed),
        desk_test(a_failure_is_one_line_and_ends_its_line),
        desk_test(help_finds_commands_and_settings_by_their_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
