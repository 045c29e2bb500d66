/* Rules K1 to K9: strokes, binds, the gate, config text and the shipped profiles. */
#include "tests/lib/table.h"

#include <stdio.h>

#define assert_bound(t, stroke, text) assert_string_equal(muster_seat_bound((t)->seat, stroke_of(stroke)), text)
#define assert_unbound(t, stroke) assert_null(muster_seat_bound((t)->seat, stroke_of(stroke)))

/* Each statement as "LINE:word,word;", or "LINE:!;" if it cannot be run. */
static const char *split(const char *text, size_t size, char out[LOG_SIZE])
{
    muster_script script = {.text = text, .size = size};
    muster_statement statement;
    size_t length = 0;
    out[0] = '\0';
    while (muster_script_next(&script, &statement)) {
        length += (size_t)sprintf(out + length, "%u:%s", statement.line, statement.error ? "!" : "");
        for (size_t i = 0; !statement.error && i < statement.count; i++)
            length += (size_t)sprintf(out + length, i ? ",%s" : "%s", statement.words[i]);
        length += (size_t)sprintf(out + length, ";");
    }
    return out;
}

#define assert_splits(text, expected) assert_string_equal(split(text, sizeof(text) - 1, (char[LOG_SIZE]){0}), expected)

static void show_local_window(table *t)
{
    muster_frame frames[] = {
        {MUSTER_FRAME_BUTTON, .width = 0.1F, .height = 0.1F, .command = "shut", .hotkey = MUSTER_HOTKEY_CANCEL},
        {MUSTER_FRAME_BUTTON, .x = 0.2F, .width = 0.1F, .height = 0.1F, .command = "apply", .hotkey = 'S'}};
    assert_ok(muster_seat_set_layer(t->seat, 0, &(muster_layer){"options", MUSTER_LAYER_MODAL, 20, frames, 2}));
}

static void assert_gate_holds(table *t)
{
    assert_true(status(t).gated);
    run(t, "group assign 2; group add 2; group steal 2; group 1; group 1; group merge 1; group remove 1");
    run(t, "cmd herokey 0; cmd herokey 0; cmd herobutton 5; cmd idleworker; cmd idleworker all; cmd army");
    press(t, "1");
    press(t, "F1");
    assert_confirmed(t, IDS(A));
    assert_false(ids_contain(muster_seat_selection(t->seat), 5));
    assert_group(t, 1, IDS(B));
    assert_group(t, 2, NOBODY);
    assert_camera_away(t);
}

static void prepare_gate(table *t)
{
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    make_group(t, 1, IDS(B));
    pick(t, IDS(A));
}

static void k1_no_key_is_special(void **state)
{
    table *t = *state;
    prepare_gate(t);
    run(t, "unbindall");
    size_t requests = t->me->requests;
    for (muster_key key = 0; key < MUSTER_KEY_LIMIT + 2; key++) {
        muster_seat_key(t->seat, (muster_stroke){key, 0}, MUSTER_KEY_DOWN, 0);
        muster_seat_key(t->seat, (muster_stroke){key, 0}, MUSTER_KEY_UP, 0);
        exchange(t);
    }
    assert_int_equal(t->me->requests, requests);
    assert_string_equal(t->me->commands, "");
    run(t, "bind GRAVE \"group 1\"; bind 1 toggleconsole");
    press(t, "GRAVE");
    press(t, "1");
    assert_selection(t, IDS(B));
    assert_string_equal(t->me->commands, "toggleconsole|");
}

static void k1_binds_are_made_shown_listed_and_removed(void **state)
{
    table *t = *state;
    run(t, "UNBINDALL; Bind ctrl+j group assign 1; bind B \"say \\\"hi\\\"; group 2\"");
    assert_bound(t, "CTRL+J", "group assign 1");
    run(t, "bind CTRL+J");
    assert_contains(muster_seat_message(t->seat), "group assign 1");
    assert_ok(attempt(t, "bindlist"));
    char listing[LOG_SIZE];
    snprintf(listing, sizeof listing, "%s", muster_seat_message(t->seat));
    assert_contains(listing, "CTRL+J");
    muster_stroke stroke;
    assert_string_equal(muster_seat_bind_at(t->seat, 0, &stroke), "say \"hi\"; group 2");
    assert_string_equal(muster_stroke_name(stroke).text, "B");
    assert_null(muster_seat_bind_at(t->seat, 2, &stroke));
    run(t, "unbind B; unbind B; bind CTRL+J \"\"");
    assert_null(muster_seat_bind_at(t->seat, 0, &stroke));
    run(t, "bind B");
    assert_contains(muster_seat_message(t->seat), "B");
}

static void k1_bindlist_holds_the_whole_profile(void **state)
{
    table *t = *state;
    assert_ok(attempt(t, "bindlist"));
    muster_stroke stroke;
    for (size_t i = 0; muster_seat_bind_at(t->seat, i, &stroke); i++)
        assert_contains(muster_seat_message(t->seat), muster_stroke_name(stroke).text);
}

static void k1_a_bound_line_runs_in_order_around_the_hosts_commands(void **state)
{
    table *t = *state;
    run(t, "bind J \"select 1; first \\\"a b\\\"; group assign 3; second; set cl_group_focus; group 77; never\"");
    press(t, "J");
    assert_group(t, 3, IDS(A));
    assert_string_equal(t->me->commands, "first \"a b\"|second|");
    assert_int_equal(t->me->events[MUSTER_EVENT_PRINT], 1);
    assert_int_equal(t->me->events[MUSTER_EVENT_ERROR], 1);
}

static void k1_a_bind_may_rebind_its_own_key(void **state)
{
    table *t = *state;
    run(t, "bind J \"bind J later; unbind K; sooner\"");
    press(t, "J");
    press(t, "J");
    assert_string_equal(t->me->commands, "sooner|later|");
}

static void k1_cmd_forwards_opaque_text(void **state)
{
    table *t = *state;
    run(t, "cmd Trade 100%% gold \xC3\xA9");
    assert_string_equal(last_order(t)->text, "Trade 100% gold \xC3\xA9");
    assert_int_equal(last_order(t)->flags, 0);
    assert_int_equal(attempt(t, "cmd \xFF"), MUSTER_BAD_COMMAND);
    assert_int_equal(attempt(t, "cmd \"a\x01\""), MUSTER_BAD_COMMAND);
}

static void k1_a_bad_command_says_why_and_changes_nothing(void **state)
{
    table *t = *state;
    const char *const lines[] = {"bind",
                                 "unbind",
                                 "unbind A B",
                                 "unbind NOPE",
                                 "unbindall now",
                                 "group",
                                 "group 10",
                                 "group -1",
                                 "group x",
                                 "group assign",
                                 "group add 1 2",
                                 "group fold 1",
                                 "view",
                                 "view save",
                                 "view 99",
                                 "select x",
                                 "select 1 -2",

                                 "cmd",
                                 "order",
                                 "hotkey ab",
                                 "bind A \"open",
                                 "set cl_group_focus 3",
                                 "set cl_hero_order sideways",
                                 "set cl_group_bar 1 1"};
    make_group(t, 1, IDS(A));
    uint64_t before = seat_digest(t);
    for (size_t i = 0; i < COUNT(lines); i++) {
        if (attempt(t, lines[i]) != MUSTER_BAD_COMMAND || !muster_seat_message(t->seat)[0])
            fail_msg("\"%s\" was not refused with a reason", lines[i]);
        exchange(t);
        assert_int_equal(seat_digest(t), before);
    }
    assert_int_equal(attempt(t, "frobnicate"), MUSTER_UNKNOWN_COMMAND);
    assert_int_equal(attempt(t, "set volume 3"), MUSTER_UNKNOWN_COMMAND);
}

static void k1_help_lists_every_command_and_setting(void **state)
{
    table *t = *state;
    char names[LOG_SIZE] = "|";
    muster_help help;
    for (size_t i = 0; muster_help_at(i, &help); i++) {
        log_text(names, help.name);
        assert_true(help.summary[0] && help.arguments);
        if (!help.standard)
            continue;
        assert_string_equal(muster_seat_setting(t->seat, help.name).text, help.standard);
        run(t, "set %s %s; set", help.name, help.standard);
        assert_contains(muster_seat_message(t->seat), help.name);
    }
    const char *const expected[] = {"|bind|",        "|group|",    "|group addsteal|", "|view save|",
                                    "|cmd herokey|", "|cmd army|", "|cl_hero_order|"};
    for (size_t i = 0; i < COUNT(expected); i++)
        assert_contains(names, expected[i]);
    assert_string_equal(muster_seat_setting(t->seat, "volume").text, "");
}

static void k1_config_text_is_read_as_people_save_it(void **state)
{
    (void)state;
    assert_splits("\xEF\xBB\xBF"
                  "a\tb  c\r\n\r\nd\re\nf",
                  "1:a,b,c;3:d;4:e;5:f;");
    assert_splits("a; b;;c // d; e\n# f; g\n  h #i", "1:a;1:b;1:c;3:h,#i;");
    assert_splits("a \"b; // c\" \"\" \"\\\"\\\\\\n\"", "1:a,b; // c,,\"\\\\n;");
    assert_splits("a \"open\nb", "1:!;2:b;");
    assert_splits("a\0b\nc", "1:!;2:c;");
    assert_splits("", "");
}

static void k1_an_overlong_statement_is_refused_and_the_next_is_read(void **state)
{
    (void)state;
    char text[2 * MUSTER_STATEMENT_SIZE], out[LOG_SIZE];
    memset(text, 'x', sizeof text);
    text[sizeof text - 2] = '\n';
    assert_string_equal(split(text, sizeof text, out), "1:!;2:x;");
    size_t size = 2 * MUSTER_MAX_WORDS + 3;
    for (size_t i = 1; i < size; i += 2)
        text[i] = i + 2 == size ? '\n' : ' ';
    assert_string_equal(split(text, size, out), "1:!;2:x;");
}

static void k2_any_case_and_order_is_normalised(void **state)
{
    (void)state;
    assert_string_equal(muster_stroke_name(stroke_of("shift+Alt+cTRL+f12")).text, "CTRL+ALT+SHIFT+F12");
    assert_int_equal(stroke_of("a").key, MUSTER_KEY_A);
    assert_int_equal(stroke_of("0").key, MUSTER_KEY_1 + 9);
    assert_int_equal(stroke_of("Alt+Mouse1").modifiers, MUSTER_ALT);
    assert_string_equal(muster_stroke_name((muster_stroke){0, MUSTER_CTRL}).text, "");
    assert_string_equal(muster_stroke_name((muster_stroke){UINT16_MAX, 0}).text, "");
}

static void k2_every_name_reads_back_as_its_stroke(void **state)
{
    (void)state;
    size_t named = 0;
    for (muster_key key = 0; key < MUSTER_KEY_LIMIT; key++) {
        bool is_modifier = key >= stroke_of("LCTRL").key && key <= stroke_of("RALT").key;
        muster_stroke stroke = {key, is_modifier ? 0 : key % 8};
        muster_name name = muster_stroke_name(stroke);
        if (!name.text[0])
            continue;
        named++;
        assert_int_equal(stroke_of(name.text).key, key);
        assert_int_equal(stroke_of(name.text).modifiers, stroke.modifiers);
    }
    assert_true(named > 120);
}

static void k2_a_bad_name_is_an_error_that_gives_the_name(void **state)
{
    table *t = *state;
    const char *const names[] = {"",
                                 "+",
                                 "CTRL+",
                                 "+A",
                                 "A+B",
                                 "F0",
                                 "F99",
                                 "CTRL++A",
                                 "MOUSE9",
                                 "\xC3\xA9",
                                 "CTRL+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"};
    muster_stroke stroke;
    muster_name suggestion;
    for (size_t i = 0; i < COUNT(names); i++)
        if (muster_stroke_parse(names[i], &stroke, &suggestion))
            fail_msg("\"%s\" was read as a stroke", names[i]);
    assert_string_equal(suggestion.text, "");
    assert_false(muster_stroke_parse("shift+escpae", &stroke, &suggestion));
    assert_string_equal(suggestion.text, "SHIFT+ESCAPE");
    assert_int_equal(attempt(t, "bind CTLR+1 x"), MUSTER_BAD_COMMAND);
    assert_contains(muster_seat_message(t->seat), "\"CTLR+1\"");
    assert_contains(muster_seat_message(t->seat), "\"CTRL+1\"");
}

static void k3_keys_match_exactly(void **state)
{
    table *t = *state;
    run(t, "unbindall; bind 1 a; bind CTRL+1 b; bind SHIFT+1 c; bind CTRL+SHIFT+1 d");
    const char *const strokes[] = {"CTRL+SHIFT+1", "ALT+1", "SHIFT+1", "CTRL+ALT+1", "CTRL+1", "1"};
    for (size_t i = 0; i < COUNT(strokes); i++)
        press(t, strokes[i]);
    assert_string_equal(t->me->commands, "d|c|b|a|");
}

static void k3_card_and_camera_work_with_shift(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    press(t, "SHIFT+S");
    assert_int_equal(last_order(t)->flags, MUSTER_COMMAND_SHIFTED);
    press(t, "SHIFT+UP");
    assert_string_equal(t->me->commands, "+camnorth|-camnorth|");
}

static void k4_a_modified_mouse_button_falls_back_unless_it_is_bound(void **state)
{
    table *t = *state;
    click(t, A, "ALT+MOUSE1");
    assert_string_equal(last_order(t)->text, "ping");
    assert_selection(t, NOBODY);
    run(t, "unbind ALT+MOUSE1; bind MOUSE5 side");
    click(t, A, "ALT+MOUSE1");
    assert_selection(t, IDS(A));
    press(t, "CTRL+ALT+MOUSE5");
    assert_string_equal(t->me->commands, "side|");
}

static void k5_a_held_command_ends_whatever_changed_meanwhile(void **state)
{
    table *t = *state;
    key_event(t, "LEFT", MUSTER_KEY_DOWN);
    assert_string_equal(t->me->commands, "+camwest|");
    run(t, "unbindall");
    muster_seat_set_typing(t->seat, true);
    key_event(t, "CTRL+LEFT", MUSTER_KEY_UP);
    key_event(t, "LEFT", MUSTER_KEY_UP);
    assert_string_equal(t->me->commands, "+camwest|-camwest|");
}

static void k5_losing_the_focus_releases_everything(void **state)
{
    table *t = *state;
    key_event(t, "RIGHT", MUSTER_KEY_DOWN);
    key_event(t, "DOWN", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, 200, 100);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, 500, 200);
    key_event(t, "PAD_LB", MUSTER_KEY_DOWN);
    muster_seat_release_keys(t->seat, input_time(t));
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_contains(t->me->commands, "-cameast|");
    assert_contains(t->me->commands, "-camsouth|");
    assert_selection(t, NOBODY);
    press(t, "GRAVE");
    assert_contains(t->me->commands, "toggleconsole|");
}

static void k5_every_press_of_many_held_keys_gets_its_release(void **state)
{
    table *t = *state;
    for (muster_key key = MUSTER_KEY_A; key < MUSTER_KEY_A + 36; key++) {
        assert_ok(muster_seat_bind(t->seat, (muster_stroke){key, 0}, "+x"));
        muster_seat_key(t->seat, (muster_stroke){key, 0}, MUSTER_KEY_DOWN, 0);
        exchange(t);
    }
    uint32_t presses = t->me->events[MUSTER_EVENT_COMMAND];
    muster_seat_release_keys(t->seat, 0);
    exchange(t);
    assert_true(presses >= 8);
    assert_int_equal(t->me->events[MUSTER_EVENT_COMMAND], 2 * presses);
}

static void k6_auto_repeat_reaches_no_bind(void **state)
{
    table *t = *state;
    key_event(t, "UP", MUSTER_KEY_DOWN);
    key_event(t, "UP", MUSTER_KEY_REPEAT);
    key_event(t, "GRAVE", MUSTER_KEY_REPEAT);
    assert_string_equal(t->me->commands, "+camnorth|");
}

static void k7_typing_gates_groups_and_shortcuts(void **state)
{
    table *t = *state;
    prepare_gate(t);
    muster_seat_set_typing(t->seat, true);
    assert_gate_holds(t);
    run(t, "cmd trade");
    assert_int_equal(last_order(t)->flags, MUSTER_COMMAND_GATED);
    muster_seat_set_typing(t->seat, false);
    press(t, "1");
    assert_selection(t, IDS(B));
}

static void k7_a_cinematic_gates_them(void **state)
{
    table *t = *state;
    prepare_gate(t);
    set_cinematic(t, true);
    assert_gate_holds(t);
    click(t, C, "MOUSE1");
    click(t, C, "MOUSE2");
    press(t, "S");
    assert_selection(t, IDS(A));
    assert_int_equal(t->me->order_count, 0);
    press(t, "ESCAPE");
    assert_string_equal(last_order(t)->text, "cancel");
}

static void k7_no_match_gates_them(void **state)
{
    table *t = *state;
    prepare_gate(t);
    cut_link(t);
    assert_gate_holds(t);
    run(t, "select 2; hotkey S; set cl_idle_shared 0; +select; -select");
    assert_ok(muster_seat_order(t->seat, "smart", (muster_target){0}, false, 0));
    assert_int_equal(status(t).pending, 0);
    rejoin(t);
    assert_selection(t, IDS(A));
}

static void k7_the_servers_modal_gates_them_until_escape(void **state)
{
    table *t = *state;
    prepare_gate(t);
    press(t, "F10");
    assert_string_equal(status(t).modal, "menu");
    assert_gate_holds(t);
    click(t, C, "MOUSE1");
    click(t, C, "MOUSE2");
    click_item(t, hero_button(t, 5), "MOUSE1");
    press(t, "S");
    assert_selection(t, IDS(A));
    assert_int_equal(t->me->order_count, 0);
    press(t, "U");
    assert_string_equal(last_order(t)->text, "surrender");
    run(t, "unbind ESCAPE");
    press(t, "ESCAPE");
    assert_string_equal(status(t).modal, "");
    assert_false(status(t).gated);
}

static void k7_a_local_modal_gates_them_and_gets_keys_first(void **state)
{
    table *t = *state;
    prepare_gate(t);
    press(t, "F10");
    show_local_window(t);
    assert_string_equal(status(t).modal, "options");
    assert_gate_holds(t);
    muster_seat_set_typing(t->seat, true);
    press(t, "S");
    muster_seat_set_typing(t->seat, false);
    press(t, "CTRL+ALT+S");
    press(t, "S");
    press(t, "U");
    run(t, "cancel");
    assert_string_equal(t->me->commands, "apply|shut|");
    assert_int_equal(t->me->order_count, 0);
    assert_ok(muster_seat_set_layer(t->seat, 0, NULL));
    assert_string_equal(status(t).modal, "menu");
}

static void k8_binds_follow_the_position_and_hotkeys_the_letter(void **state)
{
    table *t = *state;
    assert_ok(muster_seat_set_key_label(t->seat, stroke_of("Q").key, "a"));
    assert_ok(muster_seat_set_key_label(t->seat, stroke_of("A").key, "q"));
    assert_ok(muster_seat_set_key_label(t->seat, stroke_of("SEMICOLON").key, "M"));
    assert_ok(muster_seat_set_key_label(t->seat, stroke_of("2").key, "\xC3\xA9"));
    pick(t, IDS(A));
    press(t, "CTRL+2");
    assert_group(t, 2, IDS(A));
    press(t, "A");
    assert_string_equal(status(t).aim, "");
    press(t, "Q");
    assert_string_equal(status(t).aim, "attack");
    assert_string_equal(button(t, "card", "attack")->key.text, "A");
    press(t, "SEMICOLON");
    assert_string_equal(status(t).aim, "move");
}

static void k8_hotkeys_work_on_a_layout_with_no_latin_letters(void **state)
{
    table *t = *state;
    assert_ok(muster_seat_set_key_label(t->seat, MUSTER_KEY_A, "\xD0\xA4"));
    pick(t, IDS(A));
    press(t, "A");
    assert_string_equal(status(t).aim, "attack");
}

static void k8_labels_come_from_the_live_binds_and_the_layout(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    assert_string_equal(hero_button(t, hero)->key.text, "F1");
    assert_string_equal(button(t, "shortcuts", "idleworker")->key.text, "F8");
    run(t, "bind CTRL+Q \"cmd herokey 0\"");
    assert_int_equal(muster_seat_stroke_for(t->seat, "cmd herokey 0").key, MUSTER_KEY_F1);
    run(t, "unbind F1");
    assert_ok(muster_seat_set_key_label(t->seat, stroke_of("Q").key, "A"));
    assert_string_equal(hero_button(t, hero)->key.text, "Ctrl+A");
    assert_ok(muster_seat_set_key_label(t->seat, stroke_of("Q").key, NULL));
    assert_string_equal(muster_seat_stroke_label(t->seat, stroke_of("SHIFT+ALT+Q")).text, "Alt+Shift+Q");
    run(t, "unbindall");
    assert_string_equal(hero_button(t, hero)->key.text, "");
    assert_int_equal(muster_seat_set_key_label(t->seat, MUSTER_KEY_LIMIT, "x"), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_seat_set_key_label(t->seat, MUSTER_KEY_A, "0123456789abcdef"), MUSTER_BAD_ARGUMENT);
}

static void k9_the_default_profile_has_the_contracts_binds(void **state)
{
    table *t = *state;
    const char *const binds[][2] = {
        {"0", "group 0"},           {"CTRL+9", "group assign 9"}, {"CTRL+SHIFT+5", "group assign 5"},
        {"SHIFT+3", "group add 3"}, {"F1", "cmd herokey 0"},      {"F7", "cmd herokey 6"},
        {"F8", "cmd idleworker"},   {"F9", "cmd quests"},         {"F10", "cmd menu"},
        {"F11", "cmd allies"},      {"F12", "cmd log"},           {"GRAVE", "toggleconsole"}};
    for (size_t i = 0; i < COUNT(binds); i++)
        assert_bound(t, binds[i][0], binds[i][1]);
    run(t, "bind F1 mine; bind F1 later");
    assert_bound(t, "F1", "later");
}

static void k9_the_other_profiles_differ_as_stated(void **state)
{
    table *t = *state;
    run(t, "exec classic");
    assert_int_equal(status(t).selection_limit, 12);
    assert_string_equal(muster_seat_setting(t->seat, "cl_selection_limit").text, "12");
    assert_bound(t, "GRAVE", "cmd idleworker");
    assert_bound(t, "F8", "cmd idleworker");
    assert_bound(t, "CTRL+GRAVE", "toggleconsole");
    run(t, "exec starcraft2");
    assert_int_equal(status(t).selection_limit, 64);
    assert_bound(t, "F2", "cmd army");
    assert_bound(t, "F8", "cmd herokey 5");
    assert_bound(t, "ALT+SHIFT+0", "group addsteal 0");
    run(t, "exec wow");
    assert_string_equal(muster_seat_setting(t->seat, "cl_group_focus").text, "0");
    assert_unbound(t, "CTRL+1");
    assert_bound(t, "ALT+1", "cmd action 1");
    pick(t, IDS(A));
    assert_string_equal(button(t, "card", "stop")->key.text, "2");
    press(t, "2");
    assert_string_equal(last_order(t)->text, "stop");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(k1_no_key_is_special),
        TABLE_TEST(k1_binds_are_made_shown_listed_and_removed),
        TABLE_TEST(k1_bindlist_holds_the_whole_profile),
        TABLE_TEST(k1_a_bound_line_runs_in_order_around_the_hosts_commands),
        TABLE_TEST(k1_a_bind_may_rebind_its_own_key),
        TABLE_TEST(k1_cmd_forwards_opaque_text),
        TABLE_TEST(k1_a_bad_command_says_why_and_changes_nothing),
        TABLE_TEST(k1_help_lists_every_command_and_setting),
        cmocka_unit_test(k1_config_text_is_read_as_people_save_it),
        cmocka_unit_test(k1_an_overlong_statement_is_refused_and_the_next_is_read),
        cmocka_unit_test(k2_any_case_and_order_is_normalised),
        cmocka_unit_test(k2_every_name_reads_back_as_its_stroke),
        TABLE_TEST(k2_a_bad_name_is_an_error_that_gives_the_name),
        TABLE_TEST(k3_keys_match_exactly),
        TABLE_TEST(k3_card_and_camera_work_with_shift),
        TABLE_TEST(k4_a_modified_mouse_button_falls_back_unless_it_is_bound),
        TABLE_TEST(k5_a_held_command_ends_whatever_changed_meanwhile),
        TABLE_TEST(k5_losing_the_focus_releases_everything),
        TABLE_TEST(k5_every_press_of_many_held_keys_gets_its_release),
        TABLE_TEST(k6_auto_repeat_reaches_no_bind),
        TABLE_TEST(k7_typing_gates_groups_and_shortcuts),
        TABLE_TEST(k7_a_cinematic_gates_them),
        TABLE_TEST(k7_no_match_gates_them),
        TABLE_TEST(k7_the_servers_modal_gates_them_until_escape),
        TABLE_TEST(k7_a_local_modal_gates_them_and_gets_keys_first),
        TABLE_TEST(k8_binds_follow_the_position_and_hotkeys_the_letter),
        TABLE_TEST(k8_hotkeys_work_on_a_layout_with_no_latin_letters),
        TABLE_TEST(k8_labels_come_from_the_live_binds_and_the_layout),
        TABLE_TEST(k9_the_default_profile_has_the_contracts_binds),
        TABLE_TEST(k9_the_other_profiles_differ_as_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
