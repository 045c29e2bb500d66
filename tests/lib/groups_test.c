/* Rules G1 to G11: control groups. */
#include "tests/lib/table.h"

/* Fills group 1 with 64 rangers, eight at a time. */
static id_list fill_group(table *t)
{
    id_list members = spawn_many(t, RANGER, MUSTER_MAX_SELECTION);
    for (size_t at = 0; at < members.count; at += 8) {
        pick(t, (muster_ids){members.ids + at, 8});
        press(t, "SHIFT+1");
    }
    return members;
}

static bool joins_full_group(table *t, muster_id unit)
{
    pick(t, IDS(unit));
    press(t, "SHIFT+1");
    assert_int_equal(muster_seat_group(t->seat, 1).count, MUSTER_MAX_SELECTION);
    return ids_contain(muster_seat_group(t->seat, 1), unit);
}

static void g1_there_are_ten_groups(void **state)
{
    table *t = *state;
    id_list units = spawn_many(t, GUARD, MUSTER_GROUP_COUNT);
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        make_group(t, digit, IDS(units.ids[digit]));
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        press(t, (char[]){(char)('0' + digit), '\0'});
        assert_selection(t, IDS(units.ids[digit]));
    }
    assert_group(t, MUSTER_GROUP_COUNT, NOBODY);
}

static void g1_a_group_holds_64_whatever_the_limits(void **state)
{
    table *t = *state;
    run(t, "exec classic");
    id_list members = fill_group(t);
    assert_group(t, 1, ids_of(&members));
    press(t, "1");
    assert_selection(t, ((muster_ids){members.ids, 12}));
    assert_group(t, 1, ids_of(&members));
}

static void g2_assign_replaces_and_sends_nothing(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    pick(t, IDS(D, C));
    size_t requests = t->me->requests;
    press(t, "CTRL+1");
    press(t, "CTRL+SHIFT+2");
    assert_group(t, 1, IDS(D, C));
    assert_group(t, 2, IDS(D, C));
    assert_int_equal(t->me->requests, requests);
    make_group(t, 1, NOBODY);
    assert_group(t, 1, NOBODY);
}

static void g3_add_keeps_order_and_skips_members(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, C));
    pick(t, IDS(D, C, B));
    size_t requests = t->me->requests;
    uint32_t refreshes = t->me->refreshes;
    press(t, "SHIFT+1");
    press(t, "SHIFT+2");
    assert_group(t, 1, IDS(A, C, D, B));
    assert_group(t, 2, IDS(D, C, B));
    assert_selection(t, IDS(D, C, B));
    assert_int_equal(t->me->requests, requests);
    assert_int_equal(t->me->refreshes, refreshes);
}

static void g3_members_win_at_capacity(void **state)
{
    table *t = *state;
    id_list members = fill_group(t);
    assert_false(joins_full_group(t, A));
    assert_group(t, 1, ids_of(&members));
}

static void g4_a_recall_shows_at_once_without_the_unselectable(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C, D));
    pick(t, NOBODY);
    set_flags(t, A, MUSTER_UNIT_CARGO, true);
    set_limit(t, 2);
    add_lag(t, 1);
    press(t, "1");
    assert_shown(t, IDS(B, C));
    assert_confirmed(t, NOBODY);
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(B, C));
}

static void g4_a_recall_sends_even_members_that_the_seat_thinks_lost(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    set_flags(t, A, MUSTER_UNIT_HIDDEN, true);
    add_lag(t, 1);
    set_flags(t, A, MUSTER_UNIT_HIDDEN, false);
    press(t, "1");
    assert_shown(t, IDS(B));
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(A, B));
}

static void g4_an_empty_group_does_nothing(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    size_t requests = t->me->requests;
    press_twice(t, "5", 100);
    assert_selection(t, IDS(A));
    assert_camera_away(t);
    assert_int_equal(t->me->requests, requests);
    assert_int_equal(t->me->events[MUSTER_EVENT_REFUSED], 0);
}

static void g5_a_second_press_within_500_ms_centres_on_the_mean(void **state)
{
    table *t = *state;
    place(t, A, 9000, -300);
    place(t, B, 1000, 100);
    make_group(t, 1, IDS(A, B));
    press_twice(t, "1", 501);
    assert_camera_away(t);
    pass_time(t, 500);
    press(t, "1");
    assert_camera(t, 5000, -100);
}

static void g5_each_press_restarts_the_window(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    press_twice(t, "1", 400);
    look_at(t, AWAY, AWAY);
    pass_time(t, 400);
    press(t, "1");
    assert_camera_on(t, A);
}

static void g5_only_living_selectable_members_with_a_model_count(void **state)
{
    table *t = *state;
    muster_id unknown = spawn(t, GUARD, ME);
    make_group(t, 1, IDS(A, B, C, D, unknown));
    body_of(t, unknown)->unsent = true;
    body_of(t, A)->no_model = true;
    set_flags(t, B, MUSTER_UNIT_DEAD, true);
    set_flags(t, C, MUSTER_UNIT_CARGO, true);
    press_twice(t, "1", 100);
    assert_camera_on(t, D);
    look_at(t, AWAY, AWAY);
    set_flags(t, D, MUSTER_UNIT_HIDDEN, true);
    press_twice(t, "1", 100);
    run(t, "set cl_group_focus 2");
    press_twice(t, "1", 100);
    assert_camera_away(t);
}

static void g5_members_past_the_selection_limit_count_too(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C));
    set_limit(t, 1);
    press_twice(t, "1", 100);
    assert_camera_on(t, B);
}

static void g5_time_is_the_inputs_own_and_may_wrap(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    assert_ok(muster_seat_command(t->seat, "group 1", 0));
    assert_ok(muster_seat_command(t->seat, "group 1", UINT32_MAX - 100));
    pass_time(t, 5000);
    assert_camera_away(t);
    assert_ok(muster_seat_command(t->seat, "group 1", 100));
    exchange(t);
    assert_camera_on(t, A);
}

static void g5_centring_can_be_turned_off(void **state)
{
    table *t = *state;
    run(t, "set cl_group_focus 0");
    make_group(t, 1, IDS(A));
    press_twice(t, "1", 100);
    assert_camera_away(t);
}

static void g6_other_selecting_input_breaks_a_double_tap(void **state)
{
    table *t = *state;
    const char *const between[] = {"group assign 1",
                                   "group add 1",
                                   "group assign 3",
                                   "group 2",
                                   "group 9",
                                   "select 1",
                                   "cmd herokey 0",
                                   "cmd idleworker",
                                   "cmd army",
                                   "group remove 2",
                                   "cmd panel 1; cmd panel 1",
                                   "group merge 1"};
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    make_group(t, 2, IDS(B));
    for (size_t i = 0; i < COUNT(between); i++) {
        make_group(t, 1, IDS(A));
        run(t, "group 1; %s; group 1", between[i]);
        if (t->me->camera.x == body_of(t, A)->x)
            fail_msg("\"%s\" did not break the double tap", between[i]);
    }
    look_at(t, AWAY, AWAY);
    click(t, C, "MOUSE1");
    press(t, "1");
    drag_over(t, C, D, "MOUSE1");
    press(t, "1");
    assert_camera_away(t);
}

static void g6_an_order_does_not_break_it(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    press(t, "1");
    click(t, D, "MOUSE2");
    press(t, "S");
    press(t, "1");
    assert_camera_on(t, A);
}

static void g6_a_new_map_breaks_it(void **state)
{
    table *t = *state;
    uint8_t saved[1024];
    make_group(t, 1, IDS(A));
    size_t size = muster_seat_export(t->seat, saved, sizeof saved);
    press(t, "1");
    new_map(t);
    assert_ok(muster_seat_import(t->seat, saved, size));
    press(t, "1");
    assert_selection(t, IDS(A));
    assert_camera_away(t);
}

static void g6_holding_the_key_is_one_press(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    key_event(t, "1", MUSTER_KEY_DOWN);
    key_event(t, "1", MUSTER_KEY_REPEAT);
    key_event(t, "1", MUSTER_KEY_UP);
    assert_camera_away(t);
}

static void g7_an_absent_member_is_skipped_and_returns(void **state)
{
    table *t = *state;
    const uint32_t absences[] = {MUSTER_UNIT_HIDDEN, MUSTER_UNIT_CARGO, MUSTER_UNIT_DEAD};
    muster_id hero = spawn(t, WARDEN, ME);
    make_group(t, 1, IDS(hero, A));
    for (size_t i = 0; i < COUNT(absences); i++) {
        body_of(t, hero)->unsent = true;
        set_flags(t, hero, absences[i], true);
        press(t, "1");
        assert_selection(t, IDS(A));
        assert_group(t, 1, IDS(hero, A));
        set_flags(t, hero, absences[i], false);
        press(t, "1");
        assert_selection(t, IDS(hero, A));
    }
}

static void g7_a_captured_member_is_skipped_inspected_or_fogged(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    give(t, A, ENEMY);
    press(t, "1");
    assert_selection(t, IDS(B));
    remove_unit(t, B);
    press(t, "1");
    assert_selection(t, IDS(A));
    set_fog(t, A, true);
    press(t, "1");
    assert_selection(t, NOBODY);
    give(t, A, ME);
    press(t, "1");
    assert_selection(t, IDS(A));
    assert_group(t, 1, IDS(A, B));
}

static void g8_a_new_map_or_a_cleared_client_empties_the_groups(void **state)
{
    table *t = *state;
    make_group(t, 0, IDS(A));
    uint32_t maps = t->me->events[MUSTER_EVENT_NEW_MAP];
    new_map(t);
    assert_group(t, 0, NOBODY);
    assert_selection(t, NOBODY);
    assert_int_equal(t->me->events[MUSTER_EVENT_NEW_MAP], maps + 1);
    make_group(t, 0, IDS(A));
    muster_seat_clear(t->seat);
    assert_group(t, 0, NOBODY);
    assert_false(status(t).connected);
    assert_string_equal(muster_seat_bound(t->seat, stroke_of("0")), "group 0");
}

static void g8_a_client_that_rejoins_finds_all_as_it_was(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    make_group(t, 1, IDS(A, B));
    pick(t, IDS(hero, C, D));
    uint32_t maps = t->me->events[MUSTER_EVENT_NEW_MAP];
    cut_link(t);
    remove_unit(t, D);
    spawn(t, WORKER, ME);
    rejoin(t);
    assert_group(t, 1, IDS(A, B));
    assert_selection(t, IDS(hero, C));
    assert_heroes(t, IDS(hero));
    assert_idle(t, 1);
    assert_int_equal(buttons(t, "card"), 4);
    assert_int_equal(t->me->events[MUSTER_EVENT_NEW_MAP], maps);
    press(t, "1");
    assert_selection(t, IDS(A, B));
}

static void g8_input_that_was_under_way_does_not_jam_a_rejoined_client(void **state)
{
    table *t = *state;
    spawn(t, WORKER, ME);
    add_lag(t, 3);
    run(t, "cmd idleworker; group assign 1; group 1");
    cut_link(t);
    rejoin(t);
    pass_time(t, ROUND_TRIP_MS);
    pick(t, IDS(B));
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(B));
    assert_int_equal(status(t).pending, 0);
}

static void g9_with_a_single_target_a_group_holds_one_id(void **state)
{
    table *t = *state;
    run(t, "exec wow");
    pick(t, IDS(A, B));
    run(t, "group add 1; select %d; group add 1", B);
    assert_group(t, 1, IDS(A));
    run(t, "group assign 1");
    assert_group(t, 1, IDS(B));
    script_select(t, MUSTER_SELECT_REPLACE, IDS(C, D));
    run(t, "group assign 2");
    assert_group(t, 2, IDS(C));
    run(t, "group 1");
    assert_selection(t, IDS(B));
}

static void g9_with_a_single_target_there_is_no_drag_box(void **state)
{
    table *t = *state;
    run(t, "exec wow");
    muster_seat_set_pointer(t->seat, 200, 100);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, 500, 200);
    assert_false(status(t).dragging);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_selection(t, NOBODY);
    click(t, B, "CTRL+MOUSE1");
    assert_selection(t, IDS(B));
}

static void g10_a_new_unit_never_appears_in_an_old_group(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    remove_unit(t, A);
    for (int i = 0; i < 2 * TABLE_UNITS; i++)
        remove_unit(t, spawn(t, GUARD, ME));
    spawn_many(t, GUARD, 20);
    press(t, "1");
    assert_selection(t, IDS(B));
}

static void g10_a_request_from_the_last_map_selects_nothing_on_this_one(void **state)
{
    table *t = *state;
    add_lag(t, 1);
    make_group(t, 1, IDS(A, B));
    new_map(t);
    pass_time(t, 2 * ROUND_TRIP_MS);
    assert_selection(t, NOBODY);
    assert_group(t, 1, NOBODY);
    assert_int_equal(status(t).pending, 0);
}

static void g11_the_gone_yield_only_to_an_add_that_needs_the_room(void **state)
{
    table *t = *state;
    id_list members = fill_group(t);
    remove_unit(t, members.ids[5]);
    set_flags(t, members.ids[9], MUSTER_UNIT_DEAD, true);
    assert_group(t, 1, ids_of(&members));
    assert_true(joins_full_group(t, A));
    assert_true(joins_full_group(t, B));
    assert_false(joins_full_group(t, C));
    list_drop(&members, members.ids[9]);
    list_drop(&members, members.ids[5]);
    list_append(&members, A);
    list_append(&members, B);
    assert_group(t, 1, ids_of(&members));
}

static void g11_a_group_with_room_keeps_its_gone(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    remove_unit(t, A);
    run(t, "select %d; group add 1", C);
    assert_group(t, 1, IDS(A, B, C));
}

static void g11_the_hidden_captured_and_revivable_never_yield(void **state)
{
    table *t = *state;
    id_list members = fill_group(t);
    set_flags(t, members.ids[0], MUSTER_UNIT_HIDDEN, true);
    set_flags(t, members.ids[1], MUSTER_UNIT_DEAD | MUSTER_UNIT_REVIVABLE, true);
    set_flags(t, members.ids[2], MUSTER_UNIT_HERO, true);
    set_flags(t, members.ids[2], MUSTER_UNIT_DEAD, true);
    give(t, members.ids[3], ENEMY);
    body_of(t, members.ids[4])->unsent = true;
    report(t, members.ids[4]);
    assert_false(joins_full_group(t, A));
}

static void g11_a_death_in_the_fog_is_not_revealed(void **state)
{
    table *t = *state;
    id_list members = fill_group(t);
    give(t, members.ids[0], ENEMY);
    set_fog(t, members.ids[0], true);
    size_t received = t->me->bytes_received;
    set_flags(t, members.ids[0], MUSTER_UNIT_DEAD, true);
    remove_unit(t, members.ids[0]);
    assert_int_equal(t->me->bytes_received, received);
    assert_false(joins_full_group(t, A));
}

static void g11_losses_while_the_player_was_away_yield_too(void **state)
{
    table *t = *state;
    id_list members = fill_group(t);
    cut_link(t);
    remove_unit(t, members.ids[0]);
    rejoin(t);
    assert_true(joins_full_group(t, A));
}

static void g11_shared_losses_yield_for_a_player_who_joins_after_a_load(void **state)
{
    table *t = *state;
    uint8_t world[1 << 14], groups[1 << 12];
    id_list members = fill_group(t);
    share(t, ALLY, ME, true);
    give(t, members.ids[0], ALLY);
    pick(t, IDS(B));
    size_t world_size = muster_authority_export(t->authority, world, sizeof world);
    size_t groups_size = muster_seat_export(t->seat, groups, sizeof groups);
    cut_link(t);
    assert_ok(muster_authority_import(t->authority, ++t->epoch, world, world_size));
    rejoin(t);
    assert_ok(muster_seat_import(t->seat, groups, groups_size));
    remove_unit(t, members.ids[0]);
    assert_true(joins_full_group(t, A));
}

static void g9_with_a_single_target_shift_click_changes_the_target(void **state)
{
    table *t = *state;
    run(t, "exec wow");
    click(t, A, "MOUSE1");
    click(t, B, "SHIFT+MOUSE1");
    assert_selection(t, IDS(B));
    run(t, "group auto 1");
    spawn(t, GUARD, ME);
    assert_int_equal(muster_seat_group(t->seat, 1).count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(g1_there_are_ten_groups),
        TABLE_TEST(g1_a_group_holds_64_whatever_the_limits),
        TABLE_TEST(g2_assign_replaces_and_sends_nothing),
        TABLE_TEST(g3_add_keeps_order_and_skips_members),
        TABLE_TEST(g3_members_win_at_capacity),
        TABLE_TEST(g4_a_recall_shows_at_once_without_the_unselectable),
        TABLE_TEST(g4_a_recall_sends_even_members_that_the_seat_thinks_lost),
        TABLE_TEST(g4_an_empty_group_does_nothing),
        TABLE_TEST(g5_a_second_press_within_500_ms_centres_on_the_mean),
        TABLE_TEST(g5_each_press_restarts_the_window),
        TABLE_TEST(g5_only_living_selectable_members_with_a_model_count),
        TABLE_TEST(g5_members_past_the_selection_limit_count_too),
        TABLE_TEST(g5_time_is_the_inputs_own_and_may_wrap),
        TABLE_TEST(g5_centring_can_be_turned_off),
        TABLE_TEST(g6_other_selecting_input_breaks_a_double_tap),
        TABLE_TEST(g6_an_order_does_not_break_it),
        TABLE_TEST(g6_a_new_map_breaks_it),
        TABLE_TEST(g6_holding_the_key_is_one_press),
        TABLE_TEST(g7_an_absent_member_is_skipped_and_returns),
        TABLE_TEST(g7_a_captured_member_is_skipped_inspected_or_fogged),
        TABLE_TEST(g8_a_new_map_or_a_cleared_client_empties_the_groups),
        TABLE_TEST(g8_a_client_that_rejoins_finds_all_as_it_was),
        TABLE_TEST(g8_input_that_was_under_way_does_not_jam_a_rejoined_client),
        TABLE_TEST(g9_with_a_single_target_a_group_holds_one_id),
        TABLE_TEST(g9_with_a_single_target_there_is_no_drag_box),
        TABLE_TEST(g10_a_new_unit_never_appears_in_an_old_group),
        TABLE_TEST(g10_a_request_from_the_last_map_selects_nothing_on_this_one),
        TABLE_TEST(g11_the_gone_yield_only_to_an_add_that_needs_the_room),
        TABLE_TEST(g11_a_group_with_room_keeps_its_gone),
        TABLE_TEST(g11_the_hidden_captured_and_revivable_never_yield),
        TABLE_TEST(g11_a_death_in_the_fog_is_not_revealed),
        TABLE_TEST(g11_losses_while_the_player_was_away_yield_too),
        TABLE_TEST(g11_shared_losses_yield_for_a_player_who_joins_after_a_load),
        TABLE_TEST(g9_with_a_single_target_shift_click_changes_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
