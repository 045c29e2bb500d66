/* The edges of the seat's text: quoting, lengths, UTF-8, bound lines and labels. */
#include "tests/lib/table.h"

#include <stdio.h>

static void k1_an_unquoted_bind_keeps_its_words_whole(void **state)
{
    table *t = *state;
    run(t, "bind J say \"a b\" \"\" \"c;d\" \"//e\" \"\\\"f\" g");
    press(t, "J");
    assert_string_equal(t->me->commands, "say \"a b\" \"\" \"c;d\" \"//e\" \"\\\"f\" g|");
}

static void k1_spaces_from_a_web_page_part_words_and_other_text_stays(void **state)
{
    table *t = *state;
    run(t, "cmd\xC2\xA0say\v1/2\f/ \xC2\xBF \xEF\xBC\xA1 \xEF\xBB\xA1");
    assert_string_equal(last_order(t)->text, "say 1/2 / \xC2\xBF \xEF\xBC\xA1 \xEF\xBB\xA1");
}

static void k1_text_for_the_server_must_be_short_and_sound(void **state)
{
    table *t = *state;
    const char *const lines[] = {"cmd \"\"",        "cmd \xC0\x80", "cmd \xED\xA0\x80", "cmd \xF4\x90\x80\x80",
                                 "cmd \xE2\x82",    "cmd \xC2\x85", "hotkey \" \"",     "hotkey \xC3\xA9",
                                 "bind QQQQQQQQQ x"};
    for (size_t i = 0; i < COUNT(lines); i++)
        assert_int_equal(attempt(t, lines[i]), MUSTER_BAD_COMMAND);
    char line[2 * MUSTER_COMMAND_SIZE] = "";
    memset(line, 'x', sizeof line - 1);
    assert_int_equal(muster_seat_order(t->seat, line, (muster_target){0}, false, 0), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_seat_order(t->seat, "", (muster_target){0}, false, 0), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_authority_aim(t->authority, ME, line, false), MUSTER_BAD_ARGUMENT);
    char statement[MUSTER_STATEMENT_SIZE];
    for (int binds = 0; binds < 2; binds++) {
        snprintf(statement, sizeof statement, "%s %s", binds ? "bind J a" : "cmd", line);
        assert_int_equal(attempt(t, statement), MUSTER_BAD_COMMAND);
    }
    assert_contains(muster_seat_message(t->seat), "255");
    assert_int_equal(muster_seat_bind(t->seat, stroke_of("J"), "a\nb"), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_seat_run(t->seat, &(muster_statement){0}, 0), MUSTER_BAD_ARGUMENT);
    run(t, "cmd \xF0\x9F\x98\x80");
    assert_int_equal(t->me->order_count, 1);
}

/* What a press of J with that bind does to a new match. */
static void describe_press(table *t, const char *bound, char *outcome, size_t size)
{
    table_reset(t);
    t->me->commands[0] = t->me->used[0] = t->me->printed[0] = '\0';
    t->me->order_count = 0;
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    make_group(t, 1, IDS(A, B));
    pick(t, IDS(C));
    assert_ok(muster_seat_bind(t->seat, stroke_of("J"), bound));
    press(t, "J");
    muster_ids selection = muster_seat_selection(t->seat);
    snprintf(outcome, size, "%s / %s / %s / %s / %zu from %d / %zu / %d", t->me->commands, t->me->used, t->me->printed,
             t->me->order_count ? last_order(t)->text : "", selection.count,
             selection.count ? (int)selection.ids[0] : 0, muster_seat_group(t->seat, 1).count,
             muster_seat_bound(t->seat, stroke_of("J")) != NULL);
}

/* A bind of one plain command is looked up once, and one that ends in a semicolon is read at each press. */
static void k1_a_bind_means_the_same_however_it_is_read(void **state)
{
    const char *const lines[] = {"group 1",        "GROUP Add 1",  "group add",   "group 12",     "group 1 2",
                                 "group",          " group 1",     "group  1",    "group 1 ",     "cmd herokey 0",
                                 "cmd idleworker", "cmd say a  b", "cmd say a b", "cmd",          "cmd say \"a\"",
                                 "order smart",    "hotkey s",     "hotkey",      "hotkey stop",  "cancel",
                                 "select",         "select 2",     "select 1 2",  "select x",     "unbind J",
                                 "set nothing",    "wave hello",   "view 3",      "cmd a // note"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        char line[64], prepared[4 * LOG_SIZE], read[4 * LOG_SIZE];
        snprintf(line, sizeof line, "%s;", lines[i]);
        describe_press(*state, lines[i], prepared, sizeof prepared);
        describe_press(*state, line, read, sizeof read);
        assert_string_equal(prepared, read);
    }
}

static void k1_a_bound_listing_arrives_whole(void **state)
{
    table *t = *state;
    muster_event event;
    run(t, "bind J bindlist");
    muster_seat_key(t->seat, stroke_of("J"), MUSTER_KEY_DOWN, 0);
    assert_true(muster_seat_poll(t->seat, &event));
    assert_int_equal(event.kind, MUSTER_EVENT_PRINT);
    assert_contains(event.text, "bind MOUSE1 \"+select\"");
}

static void k1_a_host_that_does_not_poll_is_told_what_it_lost(void **state)
{
    table *t = *state;
    for (int i = 0; i < 1000; i++)
        assert_ok(muster_seat_command(t->seat, "wave", 0));
    exchange(t);
    assert_contains(t->me->printed, "events were lost");
    assert_in_range(t->me->events[MUSTER_EVENT_COMMAND], 64, 999);
}

static void k5_each_held_command_of_a_line_is_released(void **state)
{
    table *t = *state;
    run(t, "bind J \"+run fast; once 1+1; +look\"");
    key_event(t, "J", MUSTER_KEY_DOWN);
    key_event(t, "J", MUSTER_KEY_DOWN);
    assert_string_equal(t->me->commands, "+run fast|once 1+1|+look|-run fast|-look|+run fast|once 1+1|+look|");
}

static void k8_labels_name_pad_shoulders_and_the_tenth_slot(void **state)
{
    table *t = *state;
    muster_frame tenth = {MUSTER_FRAME_BUTTON, .command = "rest", .slot = 10};
    assert_contains(muster_seat_stroke_label(t->seat, stroke_of("CTRL+SHIFT+PAD_A")).text, "LB+RB+");
    assert_ok(muster_authority_set_layer(t->authority, ME, LAYER_SPARE, &(muster_layer){"spare", 0, 0, &tenth, 1}));
    run(t, "exec wow");
    assert_string_equal(button(t, "spare", "rest")->key.text, "0");
    press(t, "0");
    assert_string_equal(last_order(t)->text, "rest");
    assert_int_equal(muster_seat_set_key_label(t->seat, MUSTER_KEY_A, "\n"), MUSTER_BAD_ARGUMENT);
    run(t, "bind HOME hotkey");
    press(t, "HOME");
    assert_int_equal(t->me->order_count, 1);
}

static void k5_a_modifier_key_can_be_held_for_a_command_of_its_own(void **state)
{
    table *t = *state;
    muster_seat_key(t->seat, (muster_stroke){stroke_of("lalt").key, MUSTER_ALT}, MUSTER_KEY_DOWN, 0);
    click(t, A, "ALT+MOUSE1");
    key_event(t, "LALT", MUSTER_KEY_UP);
    assert_string_equal(t->me->commands, "+showbars|-showbars|");
    assert_string_equal(last_order(t)->text, "ping");
    assert_string_equal(muster_stroke_name(stroke_of("CTRL+SHIFT+RCTRL")).text, "SHIFT+RCTRL");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(k1_an_unquoted_bind_keeps_its_words_whole),
        TABLE_TEST(k1_spaces_from_a_web_page_part_words_and_other_text_stays),
        TABLE_TEST(k1_text_for_the_server_must_be_short_and_sound),
        TABLE_TEST(k1_a_bind_means_the_same_however_it_is_read),
        TABLE_TEST(k1_a_bound_listing_arrives_whole),
        TABLE_TEST(k1_a_host_that_does_not_poll_is_told_what_it_lost),
        TABLE_TEST(k5_each_held_command_of_a_line_is_released),
        TABLE_TEST(k8_labels_name_pad_shoulders_and_the_tenth_slot),
        TABLE_TEST(k5_a_modifier_key_can_be_held_for_a_command_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
