/* Rules S1 to S8: who may select what, and in which order. */
#include "tests/lib/table.h"

static const uint32_t unselectable_states[] = {MUSTER_UNIT_DEAD, MUSTER_UNIT_HIDDEN, MUSTER_UNIT_CARGO,
                                               MUSTER_UNIT_TRAINING, MUSTER_UNIT_UNSELECTABLE};

static void s1_a_grant_is_one_way(void **state)
{
    table *t = *state;
    muster_id theirs = spawn(t, GUARD, ALLY);
    assert_true(muster_authority_controls(t->authority, ME, A));
    assert_false(muster_authority_controls(t->authority, ME, theirs));
    share(t, ALLY, ME, true);
    assert_true(muster_authority_controls(t->authority, ME, theirs));
    assert_false(muster_authority_controls(t->authority, ALLY, A));
    share(t, ALLY, ME, false);
    assert_false(muster_authority_controls(t->authority, ME, theirs));
}

static void s1_a_grant_is_not_passed_on(void **state)
{
    table *t = *state;
    muster_id theirs = spawn(t, GUARD, ENEMY);
    share(t, ENEMY, ALLY, true);
    share(t, ALLY, ME, true);
    assert_false(muster_authority_controls(t->authority, ME, theirs));
}

static void s1_a_grant_brings_vision_selection_and_shortcuts(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ALLY), worker = spawn(t, WORKER, ALLY);
    set_fog(t, hero, true);
    share(t, ALLY, ME, true);
    pick(t, IDS(A, hero, worker));
    assert_selection(t, IDS(A, hero, worker));
    assert_heroes(t, IDS(hero));
    assert_idle(t, 1);
    assert_int_equal(t->fog_questions, 0);
}

static void s2_the_dead_the_hidden_and_the_marked_cannot_be_selected(void **state)
{
    table *t = *state;
    for (size_t i = 0; i < COUNT(unselectable_states); i++) {
        set_flags(t, B, unselectable_states[i], true);
        pick(t, IDS(A, B, C));
        assert_selection(t, IDS(A, C));
        set_flags(t, B, unselectable_states[i], false);
        pick(t, IDS(A, B, C));
        assert_selection(t, IDS(A, B, C));
    }
}

static void s2_fog_hides_a_stranger(void **state)
{
    table *t = *state;
    muster_id foe = spawn(t, GUARD, ENEMY);
    body_of(t, foe)->unsent = true;
    set_fog(t, foe, true);
    pick(t, IDS(foe));
    assert_selection(t, NOBODY);
    set_fog(t, foe, false);
    pick(t, IDS(foe));
    assert_selection(t, IDS(foe));
}

static void s2_a_miner_stays_selected_and_recallable_for_its_controllers(void **state)
{
    table *t = *state;
    muster_id miner = spawn(t, WORKER, ME);
    make_group(t, 1, IDS(miner));
    sit(t, ENEMY);
    pick(t, IDS(miner));
    set_flags(t, miner, MUSTER_UNIT_IN_MINE, true);
    assert_selection(t, NOBODY);
    pick(t, IDS(miner));
    assert_selection(t, NOBODY);
    sit(t, ME);
    assert_selection(t, IDS(miner));
    pick(t, IDS(A));
    press(t, "1");
    assert_selection(t, IDS(miner));
}

static void s3_unknown_and_repeated_ids_are_dropped(void **state)
{
    table *t = *state;
    pick(t, IDS(C, 999, A, C, UINT64_MAX, A, B));
    assert_selection(t, IDS(C, A, B));
}

static void s3_troops_beat_buildings_and_buildings_beat_strangers(void **state)
{
    table *t = *state;
    muster_id hall = spawn(t, HALL, ME), barracks = spawn(t, BARRACKS, ME);
    muster_id foe = spawn(t, GUARD, ENEMY), keep = spawn(t, HALL, ENEMY);
    pick(t, IDS(foe, hall, B, barracks, A));
    assert_selection(t, IDS(B, A));
    pick(t, IDS(foe, barracks, hall));
    assert_selection(t, IDS(barracks, hall));
    pick(t, IDS(keep, foe));
    assert_selection(t, IDS(keep));
    set_fog(t, keep, true);
    pick(t, IDS(keep, foe));
    assert_selection(t, IDS(foe));
}

static void s3_the_cut_comes_last(void **state)
{
    table *t = *state;
    muster_id hall = spawn(t, HALL, ME);
    set_limit(t, 2);
    set_flags(t, A, MUSTER_UNIT_DEAD, true);
    pick(t, IDS(hall, A, D, D, B, C));
    assert_selection(t, IDS(D, B));
}

static void s3_a_script_passes_the_same_gate(void **state)
{
    table *t = *state;
    muster_id hall = spawn(t, HALL, ME), foe = spawn(t, GUARD, ENEMY);
    script_select(t, MUSTER_SELECT_REPLACE, IDS(foe, hall, C, 999, C));
    assert_selection(t, IDS(C));
    script_select(t, MUSTER_SELECT_ADD, IDS(hall, A));
    assert_selection(t, IDS(C, A));
    script_select(t, MUSTER_SELECT_TOGGLE, IDS(B));
    script_select(t, MUSTER_SELECT_TOGGLE, IDS(C));
    assert_selection(t, IDS(A, B));
    script_select(t, MUSTER_SELECT_REMOVE, IDS(A, B));
    assert_selection(t, NOBODY);
}

static void s3_a_script_may_ask_for_more_ids_than_a_selection_holds(void **state)
{
    table *t = *state;
    id_list asked = spawn_many(t, HALL, 150);
    list_append(&asked, B);
    script_select(t, MUSTER_SELECT_REPLACE, ids_of(&asked));
    assert_selection(t, IDS(B));
}

static void s4_when_nothing_survives_the_selection_stays_and_the_seat_hears(void **state)
{
    table *t = *state;
    pick(t, IDS(A, B));
    pick(t, IDS(999, 998));
    assert_selection(t, IDS(A, B));
    assert_int_equal(t->me->events[MUSTER_EVENT_REFUSED], 1);
    assert_int_equal(t->me->last[MUSTER_EVENT_REFUSED].target.unit, 999);
    set_flags(t, C, MUSTER_UNIT_DEAD, true);
    pick(t, IDS(C));
    assert_selection(t, IDS(A, B));
    assert_int_equal(t->me->events[MUSTER_EVENT_REFUSED], 2);
}

static void s4_an_empty_request_clears(void **state)
{
    table *t = *state;
    run(t, "select 1 2");
    assert_selection(t, IDS(A, B));
    run(t, "select");
    assert_selection(t, NOBODY);
    assert_int_equal(t->me->events[MUSTER_EVENT_REFUSED], 0);
}

static void s5_the_authority_caps_at_any_limit(void **state)
{
    table *t = *state;
    id_list army = spawn_many(t, GUARD, 70);
    run(t, "set cl_selection_limit 64");
    pick(t, ids_of(&army));
    assert_selection(t, ((muster_ids){army.ids, 24}));
    for (uint32_t limit = 1; limit <= 64; limit++) {
        set_limit(t, limit);
        pick(t, ids_of(&army));
        assert_selection(t, ((muster_ids){army.ids, limit}));
        assert_int_equal(status(t).selection_limit, limit);
    }
    assert_int_equal(muster_authority_set_limit(t->authority, 0), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_authority_set_limit(t->authority, 65), MUSTER_BAD_ARGUMENT);
}

static void s5_the_seats_limit_caps_picks_but_not_recalls(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C, D));
    run(t, "set cl_selection_limit 2");
    drag_over(t, B, D, "MOUSE1");
    assert_selection(t, IDS(B, C));
    click(t, A, "SHIFT+MOUSE1");
    assert_selection(t, IDS(B, C));
    press(t, "1");
    assert_selection(t, IDS(A, B, C, D));
    set_limit(t, 3);
    press(t, "1");
    assert_selection(t, IDS(A, B, C));
}

static void s5_lowering_either_limit_trims_the_selection(void **state)
{
    table *t = *state;
    pick(t, IDS(D, C, B, A));
    set_limit(t, 3);
    assert_selection(t, IDS(D, C, B));
    run(t, "set cl_selection_limit 2");
    assert_selection(t, IDS(D, C));
    run(t, "set cl_selection_limit 64; set wc3_selection_limit 64");
    assert_selection(t, IDS(D, C));
}

static void s5_a_bad_limit_is_refused(void **state)
{
    table *t = *state;
    const char *const lines[] = {"set cl_selection_limit 0", "set cl_selection_limit 65", "set cl_selection_limit -1",
                                 "set cl_selection_limit 3x", "set cl_selection_limit 18446744073709551617"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        assert_int_equal(attempt(t, lines[i]), MUSTER_BAD_COMMAND);
        assert_contains(muster_seat_message(t->seat), "64");
        assert_string_equal(muster_seat_setting(t->seat, "cl_selection_limit").text, "24");
    }
}

static void s6_the_panel_sorts_by_priority_level_rawcode_and_age(void **state)
{
    table *t = *state;
    muster_id worker = spawn(t, WORKER, ME), ranger = spawn(t, RANGER, ME), lancer = spawn(t, LANCER, ME);
    muster_id magister = spawn(t, MAGISTER, ME), warden = spawn(t, WARDEN, ME), thane = spawn(t, THANE, ME);
    pick(t, IDS(worker, B, magister, ranger, A, thane, lancer, warden));
    assert_selection(t, IDS(worker, B, magister, ranger, A, thane, lancer, warden));
    assert_panel(t, IDS(warden, thane, magister, lancer, ranger, A, B, worker));
}

static void s6_the_host_may_give_the_creation_order(void **state)
{
    table *t = *state;
    muster_unit unit = facts_of_kind(RANGER, ME);
    unit.created = 900;
    muster_id young = spawn_as(t, unit);
    unit.created = 800;
    muster_id old = spawn_as(t, unit);
    pick(t, IDS(young, old));
    assert_panel(t, IDS(old, young));
}

static void s6_a_change_of_type_sorts_the_panel_again(void **state)
{
    table *t = *state;
    pick(t, IDS(A, B));
    uint32_t refreshes = t->me->refreshes;
    facts(t, B)->type++;
    report(t, B);
    assert_panel(t, IDS(B, A));
    assert_int_equal(t->me->refreshes, refreshes + 1);
}

static void s7_an_unselectable_unit_leaves_every_selection_on_that_tick(void **state)
{
    table *t = *state;
    for (size_t i = 0; i < COUNT(unselectable_states); i++) {
        sit(t, ENEMY);
        pick(t, IDS(B));
        sit(t, ME);
        pick(t, IDS(A, B, C));
        set_flags(t, B, unselectable_states[i], true);
        assert_selection(t, IDS(A, C));
        assert_ids(muster_authority_selection(t->authority, ENEMY), NOBODY);
        set_flags(t, B, unselectable_states[i], false);
        assert_selection(t, IDS(A, C));
    }
    remove_unit(t, A);
    remove_unit(t, C);
    assert_selection(t, NOBODY);
}

static void s7_an_inspected_unit_leaves_when_fog_covers_it(void **state)
{
    table *t = *state;
    muster_id foe = spawn(t, GUARD, ENEMY);
    pick(t, IDS(foe));
    set_fog(t, foe, true);
    assert_selection(t, NOBODY);
}

static void s7_a_change_of_control_runs_the_gate_again(void **state)
{
    table *t = *state;
    pick(t, IDS(A, B, C));
    give(t, A, ENEMY);
    assert_selection(t, IDS(B, C));
    share(t, ALLY, ME, true);
    give(t, B, ALLY);
    give(t, C, ALLY);
    assert_selection(t, IDS(B, C));
    share(t, ALLY, ME, false);
    assert_selection(t, IDS(B));
}

static void s8_the_card_follows_control_of_a_lone_unit(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    give(t, A, ALLY);
    assert_int_equal(buttons(t, "card"), 0);
    share(t, ALLY, ME, true);
    assert_int_equal(buttons(t, "card"), 3);
    share(t, ALLY, ME, false);
    assert_int_equal(buttons(t, "card"), 0);
}

static void s8_a_correction_replaces_the_seats_copy_and_refreshes_the_hud(void **state)
{
    table *t = *state;
    body_of(t, B)->unsent = true;
    set_flags(t, B, MUSTER_UNIT_HIDDEN, true);
    add_lag(t, 1);
    pick(t, IDS(A, B, C));
    assert_shown(t, IDS(A, B, C));
    uint32_t heard = t->me->events[MUSTER_EVENT_SELECTION];
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(A, C));
    assert_int_equal(t->me->events[MUSTER_EVENT_SELECTION], heard + 1);
    assert_int_equal(buttons(t, "panel"), 2);
}

static void s8_an_old_answer_never_overwrites_a_newer_request(void **state)
{
    table *t = *state;
    add_lag(t, 2);
    pick(t, IDS(A));
    pass_time(t, 250);
    pick(t, IDS(B));
    for (int elapsed = 0; elapsed < ROUND_TRIP_MS; elapsed += 10) {
        assert_shown(t, IDS(B));
        pass_time(t, 10);
    }
    assert_selection(t, IDS(B));
    assert_int_equal(status(t).pending, 0);
}

static void s8_one_players_requests_leave_the_others_alone(void **state)
{
    table *t = *state;
    pick(t, IDS(A, B));
    size_t received = t->me->bytes_received;
    sit(t, ENEMY);
    pick(t, IDS(A));
    pick(t, NOBODY);
    sit(t, ME);
    assert_selection(t, IDS(A, B));
    assert_int_equal(t->me->bytes_received, received);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(s1_a_grant_is_one_way),
        TABLE_TEST(s1_a_grant_is_not_passed_on),
        TABLE_TEST(s1_a_grant_brings_vision_selection_and_shortcuts),
        TABLE_TEST(s2_the_dead_the_hidden_and_the_marked_cannot_be_selected),
        TABLE_TEST(s2_fog_hides_a_stranger),
        TABLE_TEST(s2_a_miner_stays_selected_and_recallable_for_its_controllers),
        TABLE_TEST(s3_unknown_and_repeated_ids_are_dropped),
        TABLE_TEST(s3_troops_beat_buildings_and_buildings_beat_strangers),
        TABLE_TEST(s3_the_cut_comes_last),
        TABLE_TEST(s3_a_script_passes_the_same_gate),
        TABLE_TEST(s3_a_script_may_ask_for_more_ids_than_a_selection_holds),
        TABLE_TEST(s4_when_nothing_survives_the_selection_stays_and_the_seat_hears),
        TABLE_TEST(s4_an_empty_request_clears),
        TABLE_TEST(s5_the_authority_caps_at_any_limit),
        TABLE_TEST(s5_the_seats_limit_caps_picks_but_not_recalls),
        TABLE_TEST(s5_lowering_either_limit_trims_the_selection),
        TABLE_TEST(s5_a_bad_limit_is_refused),
        TABLE_TEST(s6_the_panel_sorts_by_priority_level_rawcode_and_age),
        TABLE_TEST(s6_the_host_may_give_the_creation_order),
        TABLE_TEST(s6_a_change_of_type_sorts_the_panel_again),
        TABLE_TEST(s7_an_unselectable_unit_leaves_every_selection_on_that_tick),
        TABLE_TEST(s7_an_inspected_unit_leaves_when_fog_covers_it),
        TABLE_TEST(s7_a_change_of_control_runs_the_gate_again),
        TABLE_TEST(s8_the_card_follows_control_of_a_lone_unit),
        TABLE_TEST(s8_a_correction_replaces_the_seats_copy_and_refreshes_the_hud),
        TABLE_TEST(s8_an_old_answer_never_overwrites_a_newer_request),
        TABLE_TEST(s8_one_players_requests_leave_the_others_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
