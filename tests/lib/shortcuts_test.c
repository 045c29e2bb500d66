/* Rules H1 to H10 and I1 to I5: the Hero buttons and the idle worker. */
#include "tests/lib/table.h"

#include <inttypes.h>

static bool has_flag(const muster_item *item, uint32_t flag)
{
    return (item->frame.flags & flag) != 0;
}

static void h1_the_roster_leaves_out_the_training_the_hidden_and_the_barless(void **state)
{
    table *t = *state;
    const uint32_t absences[] = {MUSTER_UNIT_TRAINING, MUSTER_UNIT_HIDDEN, MUSTER_UNIT_NO_HERO_BUTTON};
    muster_id hero = spawn(t, WARDEN, ME);
    spawn(t, THANE, ENEMY);
    for (size_t i = 0; i < COUNT(absences); i++) {
        set_flags(t, hero, absences[i], true);
        assert_heroes(t, NOBODY);
        press(t, "F1");
        run(t, "cmd herobutton %" PRIu64, hero);
        assert_selection(t, NOBODY);
        set_flags(t, hero, absences[i], false);
        assert_heroes(t, IDS(hero));
    }
    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    assert_heroes(t, IDS(hero));
    remove_unit(t, hero);
    assert_heroes(t, NOBODY);
}

static void h1_a_hero_in_a_transport_is_not_selected_but_centred_on(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(A));
    set_flags(t, hero, MUSTER_UNIT_CARGO, true);
    assert_heroes(t, IDS(hero));
    press_twice(t, "F1", 100);
    assert_selection(t, IDS(A));
    assert_camera_on(t, hero);
}

static void h2_bar_panel_and_keys_agree(void **state)
{
    table *t = *state;
    muster_id magister = spawn(t, MAGISTER, ME), warden = spawn(t, WARDEN, ME), thane = spawn(t, THANE, ME);
    muster_id twin = spawn(t, WARDEN, ME);
    assert_heroes(t, IDS(warden, twin, thane, magister));
    pick(t, IDS(magister, twin, thane, warden));
    assert_panel(t, IDS(warden, twin, thane, magister));
    press(t, "F3");
    assert_selection(t, IDS(thane));
    press(t, "F5");
    assert_selection(t, IDS(thane));
    assert_int_equal(t->me->events[MUSTER_EVENT_REFUSED], 0);
    facts(t, magister)->level++;
    report(t, magister);
    assert_heroes(t, IDS(magister, warden, twin, thane));
}

static void h2_the_bar_has_no_cap(void **state)
{
    table *t = *state;
    id_list heroes = spawn_many(t, THANE, 90);
    assert_heroes(t, ids_of(&heroes));
    run(t, "cmd herokey 89");
    assert_selection(t, IDS(heroes.ids[89]));
}

static void h3_one_activation_selects_and_a_second_centres(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(A, hero));
    press_twice(t, "F1", 501);
    assert_selection(t, IDS(hero));
    assert_camera_away(t);
    pass_time(t, 500);
    press(t, "F1");
    assert_camera_on(t, hero);
    look_at(t, AWAY, AWAY);
    pass_time(t, 501);
    press(t, "F1");
    assert_camera_away(t);
    assert_contains(t->me->used, "hero focus|");
}

static void h3_click_and_key_share_one_tracker(void **state)
{
    table *t = *state;
    muster_id warden = spawn(t, WARDEN, ME), thane = spawn(t, THANE, ME);
    click_item(t, hero_button(t, warden), "MOUSE1");
    assert_selection(t, IDS(warden));
    press(t, "F2");
    assert_camera_away(t);
    click_item(t, hero_button(t, thane), "MOUSE1");
    assert_camera_on(t, thane);
}

static void h3_the_window_is_exact_under_lag(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    add_lag(t, 5);
    for (int round = 0; round < 8; round++) {
        look_at(t, AWAY, AWAY);
        press_twice(t, "F1", 501);
        pass_time(t, ROUND_TRIP_MS);
        assert_camera_away(t);
        press_twice(t, "F1", 500);
        pass_time(t, ROUND_TRIP_MS);
        assert_camera_on(t, hero);
    }
}

static void h3_what_breaks_a_groups_double_tap_breaks_this_one(void **state)
{
    table *t = *state;
    const char *const between[] = {"group assign 1", "group add 2", "group 1",        "group 9",
                                   "select 1",       "cmd army",    "cmd idleworker", "cmd herokey 1"};
    muster_id hero = spawn(t, WARDEN, ME);
    spawn(t, THANE, ME);
    spawn(t, WORKER, ME);
    for (size_t i = 0; i < COUNT(between); i++) {
        pass_time(t, 600);
        run(t, "cmd herokey 0; %s; cmd herokey 0", between[i]);
        if (t->me->camera.unit == hero)
            fail_msg("\"%s\" did not break the double tap", between[i]);
    }
}

static void h3_the_authority_validates_control(void **state)
{
    table *t = *state;
    muster_id theirs = spawn(t, WARDEN, ENEMY);
    for (int tap = 0; tap < 2; tap++)
        run(t, "cmd herobutton %" PRIu64, theirs);
    run(t, "cmd herobutton %d; cmd herobutton %d; cmd herobutton 999", A, A);
    assert_selection(t, NOBODY);
    assert_camera_away(t);
}

static void h3_a_malformed_shortcut_does_nothing(void **state)
{
    table *t = *state;
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    attempt(t, "cmd herokey");
    attempt(t, "cmd herokey -1");
    attempt(t, "cmd herokey x");
    attempt(t, "cmd herokey 4294967296");
    attempt(t, "cmd herokey 18446744073709551616");
    attempt(t, "cmd herobutton 0");
    attempt(t, "cmd idleworker sideways");
    attempt(t, "cmd subgroup");
    exchange(t);
    assert_selection(t, NOBODY);
}

static void h4_a_dead_hero_is_refused_but_centred_on(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(A));
    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    press(t, "F1");
    assert_int_equal(t->me->events[MUSTER_EVENT_REFUSED], 1);
    assert_int_equal(t->me->last[MUSTER_EVENT_REFUSED].target.unit, hero);
    assert_near(hero_button(t, hero)->refusal, 1, 0.01);
    pass_time(t, 200);
    assert_near(hero_button(t, hero)->refusal, 0.5, 0.01);
    press(t, "F1");
    assert_selection(t, IDS(A));
    assert_camera_on(t, hero);
    pass_time(t, 400);
    assert_near(hero_button(t, hero)->refusal, 0, 0);
}

static void h4_a_dead_hero_is_not_shown_selected_even_for_a_frame(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    make_group(t, 1, IDS(hero));

    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    add_lag(t, 1);
    press(t, "F1");
    assert_shown(t, NOBODY);
    click_item(t, hero_button(t, hero), "MOUSE1");
    assert_shown(t, NOBODY);
    press(t, "1");
    assert_shown(t, NOBODY);
}

static void h4_a_guess_ends_as_soon_as_the_death_is_known(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    t->me->up.delay_ms = 300;
    press(t, "F1");
    assert_shown(t, IDS(hero));
    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    assert_shown(t, NOBODY);
}

static void h4_revival_keeps_button_and_groups(void **state)
{
    table *t = *state;
    muster_id warden = spawn(t, WARDEN, ME), twin = spawn(t, WARDEN, ME);
    make_group(t, 1, IDS(warden));
    set_flags(t, warden, MUSTER_UNIT_DEAD, true);
    set_flags(t, warden, MUSTER_UNIT_DEAD, false);
    assert_heroes(t, IDS(warden, twin));
    press(t, "1");
    assert_selection(t, IDS(warden));
}

static void h5_the_button_shows_the_heros_icon_and_name(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, THANE, ME);
    assert_int_equal(hero_button(t, hero)->frame.image, facts(t, hero)->icon);
    assert_contains(hero_button(t, hero)->frame.tooltip, "Thane");
    facts(t, hero)->icon = UINT32_MAX;
    report(t, hero);
    assert_int_equal(hero_button(t, hero)->frame.image, UINT32_MAX);
    facts(t, hero)->name = "0123456789012345678901234567890123456789012345\xC3\xA9 and more";
    report(t, hero);
    assert_string_equal(hero_button(t, hero)->frame.tooltip, "0123456789012345678901234567890123456789012345");
    facts(t, hero)->name = NULL;
    report(t, hero);
    assert_string_equal(hero_button(t, hero)->frame.tooltip, "");
}

static void h6_the_badge_counts_skill_points(void **state)
{
    table *t = *state;
    const uint32_t points[] = {1, 3, 1000, 0};
    muster_id hero = spawn(t, WARDEN, ME);
    for (size_t i = 0; i < COUNT(points); i++) {
        facts(t, hero)->skill_points = points[i];
        report(t, hero);
        assert_int_equal(hero_button(t, hero)->frame.badge, points[i]);
    }
}

static void h7_a_hit_alerts_for_three_seconds_and_each_renews_it(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(A));
    uint32_t refreshes = t->me->refreshes;
    hit(t, hero, 1);
    assert_int_equal(hero_button(t, hero)->frame.alert_until_ms, t->now_ms + 3000);
    pass_time(t, 2000);
    hit(t, hero, 1);
    size_t received = t->me->bytes_received;
    pass_time(t, 2990);
    assert_true(hero_button(t, hero)->alert);
    assert_near(hero_button(t, hero)->pulse, 0, 0.05);
    pass_time(t, 20);
    assert_false(hero_button(t, hero)->alert);
    assert_near(hero_button(t, hero)->pulse, 0, 0);
    assert_int_equal(t->me->bytes_received, received);
    assert_int_equal(t->me->refreshes, refreshes);
    assert_selection(t, IDS(A));
}

static void h7_the_pulse_is_a_triangle_wave_of_500_ms_however_often_it_is_renewed(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    float wave[20];
    for (size_t i = 0; i < COUNT(wave); i++, pass_time(t, 50)) {
        hit(t, hero, 1);
        wave[i] = hero_button(t, hero)->pulse;
    }
    for (size_t i = 0; i < 10; i++) {
        assert_near(wave[i], wave[i + 10], 0.001);
        assert_near(wave[i] + wave[i + 5], 1, 0.001);
        assert_near(wave[i] > wave[i + 1] ? wave[i] - wave[i + 1] : wave[i + 1] - wave[i], 0.2, 0.001);
    }
}

static void h7_only_real_damage_to_my_own_hero_alerts(void **state)
{
    table *t = *state;
    muster_unit veteran = facts_of_kind(WARDEN, ME);
    veteran.hits = 40;
    muster_id mine = spawn_as(t, veteran), shared = spawn(t, THANE, ALLY);
    share(t, ALLY, ME, true);
    facts(t, mine)->health--;
    report(t, mine);
    hit(t, A, 10);
    hit(t, shared, 10);
    assert_false(hero_button(t, mine)->alert);
    assert_false(hero_button(t, shared)->alert);
    sit(t, ALLY);
    assert_true(hero_button(t, shared)->alert);
}

static void h7_a_deadline_that_wraps_to_zero_still_alerts(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    make_group(t, 1, IDS(hero));
    t->now_ms = (uint64_t)UINT32_MAX + 1 - 3000;
    hit(t, hero, 1);
    assert_true(hero_button(t, hero)->alert);
    assert_true(button(t, "groups", "group 1")->alert);
}

static void h7_the_deadline_is_not_saved(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    muster_id hero = spawn(t, WARDEN, ME);
    hit(t, hero, 1);
    size_t size = muster_authority_export(t->authority, saved, sizeof saved);
    assert_ok(muster_authority_import(t->authority, 2, saved, size));
    report(t, hero);
    assert_false(hero_button(t, hero)->alert);
}

static void h8_the_button_has_bars_and_warns_below_a_quarter(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    facts(t, hero)->mana /= 2;
    hit(t, hero, FULL_HEALTH * 3 / 4);
    const muster_item *item = hero_button(t, hero);
    assert_true(has_flag(item, MUSTER_FRAME_HEALTH) && has_flag(item, MUSTER_FRAME_MANA));
    assert_near(item->frame.health, 0.25, 0.005);
    assert_near(item->frame.mana, 0.5, 0.005);
    assert_false(has_flag(item, MUSTER_FRAME_LOW));
    hit(t, hero, 1);
    assert_true(has_flag(hero_button(t, hero), MUSTER_FRAME_LOW));
}

static void h8_odd_vitals_stay_within_the_bar(void **state)
{
    table *t = *state;
    muster_unit unit = facts_of_kind(WARDEN, ME);
    unit.max_mana = 0;
    unit.health = 1;
    unit.max_health = UINT32_MAX;
    muster_id hero = spawn_as(t, unit);
    assert_false(has_flag(hero_button(t, hero), MUSTER_FRAME_MANA));
    assert_true(hero_button(t, hero)->frame.health > 0);
    facts(t, hero)->health = UINT32_MAX;
    facts(t, hero)->max_health = 10;
    report(t, hero);
    assert_near(hero_button(t, hero)->frame.health, 1, 0);
    assert_false(has_flag(hero_button(t, hero), MUSTER_FRAME_LOW));
}

static void h9_a_dead_hero_is_grey_and_its_revival_runs_from_one_deadline(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    facts(t, hero)->health = 0;
    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    assert_true(has_flag(hero_button(t, hero), MUSTER_FRAME_DEAD));
    assert_false(has_flag(hero_button(t, hero), MUSTER_FRAME_HEALTH | MUSTER_FRAME_MANA | MUSTER_FRAME_LOW));
    assert_true(hero_button(t, hero)->progress < 0);
    facts(t, hero)->revival_start_ms = (uint32_t)t->now_ms;
    facts(t, hero)->revival_end_ms = (uint32_t)t->now_ms + 4000;
    report(t, hero);
    size_t received = t->me->bytes_received;
    pass_time(t, 1000);
    assert_near(hero_button(t, hero)->progress, 0.25, 0.001);
    pass_time(t, 3500);
    assert_near(hero_button(t, hero)->progress, 1, 0);
    assert_int_equal(t->me->bytes_received, received);
}

static void h10_reserved_buttons_put_my_heroes_first(void **state)
{
    table *t = *state;
    muster_id mine = spawn(t, MAGISTER, ME), shared = spawn(t, WARDEN, ALLY);
    share(t, ALLY, ME, true);
    pick(t, IDS(mine, shared, A));
    assert_heroes(t, IDS(shared, mine));
    assert_true(has_flag(hero_button(t, shared), MUSTER_FRAME_SHARED));
    int32_t top = hero_button(t, shared)->rect.y;
    reserve_heroes(t, 3);
    assert_heroes(t, IDS(mine, shared));
    assert_panel(t, IDS(mine, shared, A));
    assert_near(hero_button(t, shared)->rect.y - top, 3 * 0.046 * 1200, 1);
    press(t, "F1");
    press(t, "F2");
    assert_selection(t, IDS(mine));
    press(t, "F4");
    assert_selection(t, IDS(shared));
    spawn_many(t, THANE, 3);
    press(t, "F4");
    assert_selection(t, IDS(mine));
    press(t, "F5");
    assert_selection(t, IDS(shared));
}

static void i1_a_unit_counts_for_as_long_as_it_is_a_worker(void **state)
{
    table *t = *state;
    assert_idle(t, 0);
    set_flags(t, A, MUSTER_UNIT_WORKER, true);
    assert_idle(t, 1);
    set_flags(t, A, MUSTER_UNIT_WORKER, false);
    assert_idle(t, 0);
}

static void i2_only_a_plainly_standing_worker_is_idle(void **state)
{
    table *t = *state;
    const uint32_t excuses[] = {MUSTER_UNIT_DEAD,    MUSTER_UNIT_HIDDEN, MUSTER_UNIT_BUILDING, MUSTER_UNIT_TRAINING,
                                MUSTER_UNIT_IN_MINE, MUSTER_UNIT_CARGO,  MUSTER_UNIT_BUSY};
    muster_id worker = spawn(t, WORKER, ME);
    for (size_t i = 0; i < COUNT(excuses); i++) {
        set_flags(t, worker, excuses[i], true);
        assert_idle(t, 0);
        set_flags(t, worker, excuses[i], false);
        assert_idle(t, 1);
    }
}

static void i2_a_player_sees_the_idle_workers_that_they_control(void **state)
{
    table *t = *state;
    muster_id first = spawn(t, WORKER, ALLY), second = spawn(t, WORKER, ME), third = spawn(t, WORKER, ALLY);
    assert_idle(t, 1);
    share(t, ALLY, ME, true);
    assert_idle(t, 3);
    const muster_id turns[] = {first, second, third, first};
    for (size_t i = 0; i < COUNT(turns); i++) {
        press(t, "F8");
        assert_selection(t, IDS(turns[i]));
    }
}

static void i3_the_button_shows_the_next_worker_and_the_count(void **state)
{
    table *t = *state;
    assert_null(find_button(t, "shortcuts", "idleworker"));
    muster_id first = spawn(t, WORKER, ME), second = spawn(t, WORKER, ME);
    facts(t, second)->icon = 7;
    report(t, second);
    assert_int_equal(button(t, "shortcuts", "idleworker")->frame.unit, first);
    assert_int_equal(button(t, "shortcuts", "idleworker")->frame.image, facts(t, first)->icon);
    press(t, "F8");
    assert_int_equal(button(t, "shortcuts", "idleworker")->frame.image, 7);
    facts(t, second)->icon = 8;
    report(t, second);
    assert_int_equal(button(t, "shortcuts", "idleworker")->frame.image, 8);
    assert_int_equal(muster_authority_next_idle(t->authority, ME), second);
    assert_idle(t, 2);
}

static void i4_key_and_button_select_centre_and_wrap(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 3);
    for (size_t turn = 0; turn < 7; turn++) {
        if (turn % 2)
            click_item(t, button(t, "shortcuts", "idleworker"), "MOUSE1");
        else
            press(t, "F8");
        assert_selection(t, IDS(workers.ids[turn % 3]));
        assert_camera_on(t, workers.ids[turn % 3]);
    }
}

static void i4_the_cursor_ignores_the_selection_and_outlasts_its_worker(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 4);
    press(t, "F8");
    pick(t, IDS(workers.ids[3]));
    press(t, "F8");
    assert_selection(t, IDS(workers.ids[1]));
    remove_unit(t, workers.ids[1]);
    press(t, "F8");
    assert_selection(t, IDS(workers.ids[2]));
}

static void i4_with_none_idle_nothing_happens(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    press(t, "F8");
    press(t, "CTRL+F8");
    press(t, "SHIFT+F8");
    assert_selection(t, IDS(A));
    assert_camera_away(t);
    assert_int_equal(muster_authority_next_idle(t->authority, ME), 0);
}

static void i5_rapid_clicks_give_every_worker_its_turn(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 5);
    add_lag(t, 9);
    for (uint32_t turn = 0; turn < 10; turn++) {
        click_item(t, button(t, "shortcuts", "idleworker"), "MOUSE1");
        run(t, "group assign %u", turn);
        pass_time(t, 70);
    }
    pass_time(t, ROUND_TRIP_MS);
    for (uint32_t turn = 0; turn < 10; turn++)
        assert_group(t, turn, IDS(workers.ids[turn % 5]));
}

static void i5_a_stale_hint_is_passed_over(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 3);
    add_lag(t, 9);
    give(t, workers.ids[0], ENEMY);
    set_flags(t, workers.ids[1], MUSTER_UNIT_BUSY, true);
    click_item(t, button(t, "shortcuts", "idleworker"), "MOUSE1");
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(workers.ids[2]));
    assert_camera_on(t, workers.ids[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(h1_the_roster_leaves_out_the_training_the_hidden_and_the_barless),
        TABLE_TEST(h1_a_hero_in_a_transport_is_not_selected_but_centred_on),
        TABLE_TEST(h2_bar_panel_and_keys_agree),
        TABLE_TEST(h2_the_bar_has_no_cap),
        TABLE_TEST(h3_one_activation_selects_and_a_second_centres),
        TABLE_TEST(h3_click_and_key_share_one_tracker),
        TABLE_TEST(h3_the_window_is_exact_under_lag),
        TABLE_TEST(h3_what_breaks_a_groups_double_tap_breaks_this_one),
        TABLE_TEST(h3_the_authority_validates_control),
        TABLE_TEST(h3_a_malformed_shortcut_does_nothing),
        TABLE_TEST(h4_a_dead_hero_is_refused_but_centred_on),
        TABLE_TEST(h4_a_dead_hero_is_not_shown_selected_even_for_a_frame),
        TABLE_TEST(h4_a_guess_ends_as_soon_as_the_death_is_known),
        TABLE_TEST(h4_revival_keeps_button_and_groups),
        TABLE_TEST(h5_the_button_shows_the_heros_icon_and_name),
        TABLE_TEST(h6_the_badge_counts_skill_points),
        TABLE_TEST(h7_a_hit_alerts_for_three_seconds_and_each_renews_it),
        TABLE_TEST(h7_the_pulse_is_a_triangle_wave_of_500_ms_however_often_it_is_renewed),
        TABLE_TEST(h7_only_real_damage_to_my_own_hero_alerts),
        TABLE_TEST(h7_a_deadline_that_wraps_to_zero_still_alerts),
        TABLE_TEST(h7_the_deadline_is_not_saved),
        TABLE_TEST(h8_the_button_has_bars_and_warns_below_a_quarter),
        TABLE_TEST(h8_odd_vitals_stay_within_the_bar),
        TABLE_TEST(h9_a_dead_hero_is_grey_and_its_revival_runs_from_one_deadline),
        TABLE_TEST(h10_reserved_buttons_put_my_heroes_first),
        TABLE_TEST(i1_a_unit_counts_for_as_long_as_it_is_a_worker),
        TABLE_TEST(i2_only_a_plainly_standing_worker_is_idle),
        TABLE_TEST(i2_a_player_sees_the_idle_workers_that_they_control),
        TABLE_TEST(i3_the_button_shows_the_next_worker_and_the_count),
        TABLE_TEST(i4_key_and_button_select_centre_and_wrap),
        TABLE_TEST(i4_the_cursor_ignores_the_selection_and_outlasts_its_worker),
        TABLE_TEST(i4_with_none_idle_nothing_happens),
        TABLE_TEST(i5_rapid_clicks_give_every_worker_its_turn),
        TABLE_TEST(i5_a_stale_hint_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
