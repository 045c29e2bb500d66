/* Rules S10 and S12: lag changes nothing, and no input waits. MUSTER_SEEDS in the environment asks for a longer run. */
#include "tests/lib/monkey.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    SEEDS = 100,
    CROWD_SEEDS = 4,
    INPUTS = 50,
    LONGEST_TRIP_MS = 260,
    RECOVERY_MS = 60000
};

static void s10_two_idle_keys_and_an_assign_within_one_round_trip(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 3);
    add_lag(t, 1);
    press(t, "F8");
    press(t, "F8");
    press(t, "CTRL+1");
    pick(t, IDS(A));
    press(t, "1");
    press(t, "S");
    pass_time(t, 2 * ROUND_TRIP_MS);
    assert_group(t, 1, IDS(workers.ids[1]));
    assert_selection(t, IDS(workers.ids[1]));
    assert_int_equal(last_order(t)->leader, workers.ids[1]);
}

static void s10_a_pick_a_recall_and_a_hero_key_show_at_once(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    add_lag(t, 1);
    click(t, B, "MOUSE1");
    assert_shown(t, IDS(B));
    press(t, "CTRL+1");
    assert_group(t, 1, IDS(B));
    press(t, "F1");
    assert_shown(t, IDS(hero));
    press(t, "1");
    assert_shown(t, IDS(B));
    assert_confirmed(t, NOBODY);
}

static void s10_card_keys_and_targets_act_on_the_authoritys_selection(void **state)
{
    table *t = *state;
    muster_id worker = spawn(t, WORKER, ME);
    pick(t, IDS(A));
    add_lag(t, 1);
    press(t, "F8");
    press(t, "B");
    press(t, "A");
    click(t, C, "MOUSE1");
    click(t, D, "MOUSE1");
    press(t, "T");
    click(t, B, "MOUSE1");
    pass_time(t, 2 * ROUND_TRIP_MS);
    assert_int_equal(t->me->order_count, 1);
    assert_string_equal(last_order(t)->text, "farm");
    assert_int_equal(last_order(t)->leader, worker);
    assert_selection(t, IDS(B));
}

static void s12_a_target_leaves_at_the_press_while_its_aim_is_on_its_way(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    pick(t, NOBODY);
    add_lag(t, 1);
    press(t, "1");
    press(t, "A");
    move_pointer(t, (int32_t)body_of(t, B)->x, (int32_t)body_of(t, B)->y);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    pass_time(t, LONGEST_TRIP_MS);
    assert_int_equal(t->me->order_count, 1);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    pass_time(t, 2 * ROUND_TRIP_MS);
    assert_int_equal(t->me->order_count, 1);
    assert_selection(t, IDS(A));
}

static void s10_a_late_answer_never_overrides_a_newer_camera_move(void **state)
{
    table *t = *state;
    spawn(t, WORKER, ME);
    make_group(t, 1, IDS(A));
    add_lag(t, 1);
    press(t, "F8");
    press(t, "BACKSPACE");
    look_at(t, AWAY, AWAY);
    pass_time(t, ROUND_TRIP_MS);
    assert_camera_away(t);
    press(t, "F8");
    press_twice(t, "1", 10);
    pass_time(t, ROUND_TRIP_MS);
    assert_camera_on(t, A);
}

static void s10_a_scripts_camera_move_is_no_late_answer(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    look_at(t, 1, 1);
    end_tick(t);
    assert_ok(muster_authority_focus(t->authority, ME, (muster_target){.unit = C}));
    end_tick(t);
    assert_camera_on(t, C);
}

static void s10_a_modal_blocks_from_its_arrival(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    make_group(t, 2, IDS(B));
    add_lag(t, 1);
    press(t, "F10");
    press(t, "1");
    pass_time(t, ROUND_TRIP_MS);
    press(t, "2");
    assert_selection(t, IDS(A));
    press(t, "ESCAPE");
    press(t, "2");
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(B));
}

typedef struct {
    table_shape shape;
    uint32_t loss_percent;
} conditions;

static table *play(conditions given, uint64_t seed, uint32_t inputs, bool lagged, bool tells)
{
    static const uint32_t gaps_ms[] = {0, 0, 10, 30, 30, 80, 150, 300, 600};
    table *t = table_create_as(given.shape);
    random_world(t, &seed, 28);
    if (given.shape.max_selection)
        random_crowd(t, &seed);
    else
        set_limit(t, roll(&seed, 2) ? 24 : 6);
    assert_ok(muster_authority_alert(t->authority, ME, 7000, 0));
    assert_ok(muster_authority_alert(t->authority, ME, -7000, 0));
    look_at(t, AWAY, AWAY);
    t->tells = tells;
    if (lagged)
        add_lag(t, seed);
    t->me->loss_percent = lagged ? given.loss_percent : 0;
    for (uint32_t i = 0; i < inputs; i++) {
        random_input(t, &seed);
        pass_time(t, gaps_ms[roll(&seed, COUNT(gaps_ms))]);
    }
    run(t, "cmd over"); /* It carries the count of the keys that sent nothing. */
    pass_time(t, given.loss_percent ? RECOVERY_MS : 2 * ROUND_TRIP_MS);
    assert_int_equal(status(t).pending, 0);
    return t;
}

static bool same_order(const order *a, const order *b)
{
    return strcmp(a->text, b->text) == 0 && a->flags == b->flags && a->leader == b->leader &&
           a->target.unit == b->target.unit && a->target.x == b->target.x && a->target.y == b->target.y &&
           a->selection_hash == b->selection_hash && a->payload_size == b->payload_size &&
           memcmp(a->payload, b->payload, a->payload_size) == 0;
}

static const char *difference(table *prompt, table *late)
{
    if (authority_digest(prompt) != authority_digest(late))
        return "the authority's state";
    if (!ids_equal(muster_seat_selection(prompt->seat), muster_seat_selection(late->seat)))
        return "the selection";
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        if (!ids_equal(muster_seat_group(prompt->seat, digit), muster_seat_group(late->seat, digit)))
            return "a group";
    if (prompt->me->order_count != late->me->order_count)
        return "the number of orders";
    for (size_t i = 0; i < prompt->me->order_count; i++)
        if (!same_order(&prompt->me->orders[i], &late->me->orders[i]))
            return "an order";
    for (size_t i = 0; !late->me->loss_percent && i < prompt->me->order_count; i++)
        if (late->me->orders[i].at_ms > prompt->me->orders[i].at_ms + LONGEST_TRIP_MS)
            return "the time of an order by more than one trip";
    if (prompt->me->camera.x != late->me->camera.x || prompt->me->camera.y != late->me->camera.y)
        return "the camera";
    if (strcmp(status(prompt).aim, status(late).aim) != 0)
        return "the aim";
    return seat_digest(prompt) != seat_digest(late) ? "the seat's state" : NULL;
}

static const char *compare(conditions given, uint64_t seed, uint32_t inputs)
{
    table *prompt = play(given, seed, inputs, false, false), *late = play(given, seed, inputs, true, false);
    const char *what = difference(prompt, late);
    table_destroy(prompt);
    table_destroy(late);
    return what;
}

static void compare_often(conditions given, uint64_t seeds)
{
    const char *wanted = getenv("MUSTER_SEEDS");
    for (uint64_t seed = 1, last = wanted ? strtoull(wanted, NULL, 10) : seeds; seed <= last; seed++) {
        if (!compare(given, seed, INPUTS - seed % INPUTS))
            continue;
        uint32_t inputs = 1;
        while (!compare(given, seed, inputs))
            inputs++;
        table_destroy(play(given, seed, inputs, false, true));
        fail_msg("seed %" PRIu64 ": lag changes %s after %u inputs", seed, compare(given, seed, inputs), inputs);
    }
}

static void s10_s12_random_input_ends_the_same_with_and_without_lag(void **state)
{
    (void)state;
    compare_often((conditions){0}, SEEDS);
}

static void s10_s12_the_same_with_thousands_selected_and_no_callbacks(void **state)
{
    (void)state;
    compare_often((conditions){CROWD_SHAPE}, CROWD_SEEDS);
}

static void s10_the_same_when_the_link_loses_requests(void **state)
{
    (void)state;
    compare_often((conditions){.loss_percent = 10}, SEEDS / 5);
}

static void s12_an_order_after_a_group_edit_takes_one_trip(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    add_lag(t, 1);
    uint64_t start_ms = t->now_ms;
    size_t requests = t->me->requests;
    for (muster_id unit = B; unit <= D; unit++) {
        pick(t, IDS(unit));
        press(t, "SHIFT+1");
        assert_int_equal(t->me->requests, ++requests);
        press(t, "1");
        assert_int_equal(t->me->requests, ++requests);
    }
    click_at(t, EMPTY_X, EMPTY_Y, "MOUSE2");
    pass_time(t, ROUND_TRIP_MS);
    assert_in_range(last_order(t)->at_ms - start_ms, 150, LONGEST_TRIP_MS);
    assert_ids(((muster_ids){last_order(t)->selection, last_order(t)->selected}), IDS(A, B, C, D));
}

static void s12_an_edit_takes_the_selection_of_its_answer_and_not_a_later_scripts(void **state)
{
    table *t = *state;
    add_lag(t, 1);
    t->me->up.delay_ms = t->me->up.jitter_ms = 0;
    pick(t, IDS(A));
    press(t, "CTRL+1");
    script_select(t, MUSTER_SELECT_REPLACE, IDS(B));
    press(t, "1");
    assert_confirmed(t, IDS(A));
    pass_time(t, ROUND_TRIP_MS);
    assert_group(t, 1, IDS(A));
}

static void s12_a_recall_after_a_group_rule_does_not_wait(void **state)
{
    table *t = *state;
    add_lag(t, 1);
    run(t, "select %d; group auto 2; group 2; cmd stop", B);
    pass_time(t, LONGEST_TRIP_MS);
    assert_int_equal(last_order(t)->selected, 4);
}

static void s10_a_click_on_a_target_is_never_half_of_a_double_click(void **state)
{
    table *t = *state;
    spawn(t, WORKER, ME);
    add_lag(t, 1);
    press(t, "F8");
    press(t, "M");
    click(t, C, "MOUSE1");
    click(t, C, "MOUSE1");
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(C));
    press(t, "M");
    click(t, B, "MOUSE1");
    click(t, B, "MOUSE1");
    assert_shown(t, IDS(B));
}

static void s10_escape_closes_a_window_that_has_yet_to_arrive(void **state)
{
    table *t = *state;
    muster_frame frame = {MUSTER_FRAME_BUTTON, .command = "deeper", .hotkey = MUSTER_HOTKEY_CANCEL};
    add_lag(t, 1);
    press(t, "F10");
    press(t, "ESCAPE");
    pass_time(t, ROUND_TRIP_MS);
    assert_string_equal(status(t).modal, "");
    press(t, "F10");
    press(t, "ESCAPE");
    muster_layer under = {"under", MUSTER_LAYER_MODAL, 1, &frame, 1};
    assert_ok(muster_authority_set_layer(t->authority, ME, LAYER_SPARE, &under));
    pass_time(t, ROUND_TRIP_MS);
    assert_string_equal(status(t).modal, "under");
    assert_int_equal(t->me->order_count, 0);
}

static void s10_a_bookmark_holds_where_the_camera_was_about_to_go(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 2);
    add_lag(t, 1);
    run(t, "cmd idleworker; view save 1; cmd idleworker; view save 2; view 1");
    pass_time(t, ROUND_TRIP_MS);
    assert_camera_on(t, workers.ids[0]);
    run(t, "view 2");
    assert_camera_on(t, workers.ids[1]);
}

static void s10_a_double_tap_that_waits_keeps_the_setting_of_its_press(void **state)
{
    table *t = *state;
    place(t, A, 0, 0);
    place(t, B, 0, 0);
    place(t, C, 9000, 0);
    add_lag(t, 1);
    run(t, "select %d %d %d; group assign 1; group 1; group 1; set cl_group_focus 2", A, B, C);
    pass_time(t, ROUND_TRIP_MS);
    assert_camera(t, 3000, 0);
}

static void s10_a_drag_stays_a_drag_when_the_guessed_aim_proves_wrong(void **state)
{
    table *t = *state;
    muster_id hall = spawn(t, HALL, ME);
    pick(t, IDS(D));
    add_lag(t, 1);
    pick(t, IDS(hall));
    press(t, "A");
    drag_over(t, A, B, "MOUSE1");
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(A, B));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(s10_two_idle_keys_and_an_assign_within_one_round_trip),
        TABLE_TEST(s10_a_pick_a_recall_and_a_hero_key_show_at_once),
        TABLE_TEST(s10_card_keys_and_targets_act_on_the_authoritys_selection),
        TABLE_TEST(s12_a_target_leaves_at_the_press_while_its_aim_is_on_its_way),
        TABLE_TEST(s10_a_late_answer_never_overrides_a_newer_camera_move),
        TABLE_TEST(s10_a_scripts_camera_move_is_no_late_answer),
        TABLE_TEST(s10_a_modal_blocks_from_its_arrival),
        cmocka_unit_test(s10_s12_random_input_ends_the_same_with_and_without_lag),
        cmocka_unit_test(s10_s12_the_same_with_thousands_selected_and_no_callbacks),
        cmocka_unit_test(s10_the_same_when_the_link_loses_requests),
        TABLE_TEST(s12_an_order_after_a_group_edit_takes_one_trip),
        TABLE_TEST(s12_an_edit_takes_the_selection_of_its_answer_and_not_a_later_scripts),
        TABLE_TEST(s12_a_recall_after_a_group_rule_does_not_wait),
        TABLE_TEST(s10_a_click_on_a_target_is_never_half_of_a_double_click),
        TABLE_TEST(s10_escape_closes_a_window_that_has_yet_to_arrive),
        TABLE_TEST(s10_a_bookmark_holds_where_the_camera_was_about_to_go),
        TABLE_TEST(s10_a_double_tap_that_waits_keeps_the_setting_of_its_press),
        TABLE_TEST(s10_a_drag_stays_a_drag_when_the_guessed_aim_proves_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
