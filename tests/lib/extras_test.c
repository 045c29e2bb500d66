/* Rules X1 to X14: what players of other games expect. */
#include "tests/lib/table.h"

static void x1_steal_takes_units_out_of_the_other_groups(void **state)
{
    table *t = *state;
    run(t, "exec starcraft2");
    make_group(t, 1, IDS(A, B, C));
    make_group(t, 2, IDS(D));
    make_group(t, 3, IDS(B, C));
    pick(t, IDS(B));
    press(t, "ALT+2");
    assert_group(t, 1, IDS(A, C));
    assert_group(t, 2, IDS(B));
    pick(t, IDS(C));
    press(t, "ALT+SHIFT+2");
    assert_group(t, 1, IDS(A));
    assert_group(t, 2, IDS(B, C));
    assert_group(t, 3, NOBODY);
}

static void x1_a_unit_that_finds_no_room_keeps_its_old_group(void **state)
{
    table *t = *state;
    run(t, "exec starcraft2");
    id_list members = spawn_many(t, RANGER, MUSTER_MAX_SELECTION);
    make_group(t, 1, ids_of(&members));
    make_group(t, 2, IDS(A));
    press(t, "ALT+SHIFT+1");
    assert_group(t, 2, IDS(A));
}

static void x2_remove_leaves_the_selection(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C));
    pick(t, IDS(D, B));
    run(t, "group remove 1");
    assert_group(t, 1, IDS(A, C));
    assert_selection(t, IDS(D, B));
}

static void x3_merge_adds_the_members_up_to_the_authoritys_limit(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C));
    run(t, "set cl_selection_limit 2; set wc3_selection_limit 3");
    pick(t, IDS(D, B));
    run(t, "group merge 1; group merge 1; group merge 2");
    assert_selection(t, IDS(D, B, A));
    assert_camera_away(t);
}

static void x4_my_units_of_the_selected_types_join_now_and_later(void **state)
{
    table *t = *state;
    muster_id ranger = spawn(t, RANGER, ME), lancer = spawn(t, LANCER, ME);
    give(t, D, ALLY);
    share(t, ALLY, ME, true);
    pick(t, IDS(A, ranger));
    run(t, "group auto 5");
    id_list expected = {{A, B, C, ranger}, 4};
    assert_group(t, 5, ids_of(&expected));
    assert_selection(t, IDS(A, ranger));
    list_append(&expected, spawn(t, RANGER, ME));
    spawn(t, RANGER, ALLY);
    spawn(t, LANCER, ME);
    give(t, D, ME);
    list_append(&expected, D);
    assert_group(t, 5, ids_of(&expected));
    make_group(t, 5, IDS(lancer));
    spawn(t, RANGER, ME);
    assert_group(t, 5, IDS(lancer));
}

static void x4_a_recruit_joins_when_it_comes_out_and_the_dead_make_room(void **state)
{
    table *t = *state;
    id_list rangers = spawn_many(t, RANGER, MUSTER_MAX_SELECTION);
    pick(t, IDS(rangers.ids[0]));
    run(t, "group auto 1");
    remove_unit(t, rangers.ids[3]);
    muster_unit recruit = facts_of_kind(RANGER, ME);
    recruit.flags |= MUSTER_UNIT_TRAINING;
    muster_id id = spawn_as(t, recruit);
    assert_false(ids_contain(muster_seat_group(t->seat, 1), id));
    set_flags(t, id, MUSTER_UNIT_TRAINING, false);
    assert_true(ids_contain(muster_seat_group(t->seat, 1), id));
}

static void x5_what_the_selected_buildings_train_joins(void **state)
{
    table *t = *state;
    muster_id near = spawn(t, BARRACKS, ME), far = spawn(t, BARRACKS, ME);
    make_group(t, 2, IDS(A));
    pick(t, IDS(near));
    run(t, "group rally 2");
    muster_id recruit = train(t, near, RANGER);
    train(t, far, RANGER);
    assert_group(t, 2, IDS(A, recruit));
    new_map(t);
    train(t, spawn(t, BARRACKS, ME), RANGER);
    assert_group(t, 2, NOBODY);
}

static void x6_the_bar_has_a_button_for_each_group(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    make_group(t, 0, IDS(C));
    make_group(t, 3, IDS(A, hero, B));
    assert_int_equal(buttons(t, "groups"), 2);
    assert_string_equal(t->items[0].frame.command, "group 3");
    assert_int_equal(t->items[0].frame.image, facts(t, hero)->icon);
    assert_int_equal(t->items[0].frame.badge, 3);
    assert_string_equal(t->items[0].key.text, "3");
    assert_true(t->items[0].frame.flags & MUSTER_FRAME_ACTIVE);
    assert_false(t->items[1].frame.flags & MUSTER_FRAME_ACTIVE);
    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    assert_int_equal(button(t, "groups", "group 3")->frame.badge, 2);
    assert_int_equal(button(t, "groups", "group 3")->frame.image, facts(t, A)->icon);
    click_item(t, button(t, "groups", "group 0"), "MOUSE1");
    assert_selection(t, IDS(C));
    click_item(t, button(t, "groups", "group 0"), "MOUSE1");
    assert_camera_on(t, C);
    run(t, "set cl_group_bar 0");
    assert_int_equal(buttons(t, "groups"), 0);
}

static void x6_a_group_that_is_gone_keeps_its_icon(void **state)
{
    table *t = *state;
    muster_id ranger = spawn(t, RANGER, ME);
    uint32_t icon = facts(t, ranger)->icon;
    make_group(t, 1, IDS(ranger));
    assert_int_equal(button(t, "groups", "group 1")->frame.image, icon);
    remove_unit(t, ranger);
    assert_int_equal(button(t, "groups", "group 1")->frame.image, icon);
    assert_true(button(t, "groups", "group 1")->frame.flags & MUSTER_FRAME_DEAD);
    make_group(t, 1, IDS(A));
    assert_int_equal(button(t, "groups", "group 1")->frame.image, facts(t, A)->icon);
}

static void x6_a_button_pulses_under_attack_and_marks_an_overfull_group(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C));
    assert_false(button(t, "groups", "group 1")->alert);
    assert_false(button(t, "groups", "group 1")->frame.flags & MUSTER_FRAME_OVERFULL);
    hit(t, B, 1);
    set_limit(t, 2);
    assert_true(button(t, "groups", "group 1")->alert);
    assert_true(button(t, "groups", "group 1")->frame.flags & MUSTER_FRAME_OVERFULL);
    pass_time(t, 3100);
    assert_false(button(t, "groups", "group 1")->alert);
}

static void x7_focus_goes_to_the_largest_cluster(void **state)
{
    table *t = *state;
    place(t, A, -9000, 0);
    place(t, B, 3000, 0);
    place(t, C, 3100, 300);
    place(t, D, 3200, 0);
    run(t, "set cl_group_focus 2");
    make_group(t, 1, IDS(A, B, C, D));
    press_twice(t, "1", 100);
    assert_camera(t, 3100, 100);
    make_group(t, 1, IDS(A, B));
    press_twice(t, "1", 100);
    assert_camera_on(t, A);
}

static void x8_a_replacement_keeps_the_place_in_groups_and_selection(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C));
    make_group(t, 2, IDS(B, D));
    muster_id heir = replace_unit(t, B, LANCER);
    assert_group(t, 1, IDS(A, heir, C));
    assert_selection(t, IDS(heir, D));
    t->mid_tick = true;
    heir = replace_unit(t, replace_unit(t, heir, RANGER), GUARD);
    end_tick(t);
    assert_group(t, 2, IDS(heir, D));
    assert_selection(t, IDS(heir, D));
}

static void x8_it_does_not_matter_whether_the_old_unit_goes_first(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B, C));
    muster_unit unit = facts_of_kind(LANCER, ME);
    unit.replaces = B;
    t->mid_tick = true;
    remove_unit(t, B);
    muster_id heir = spawn_as(t, unit);
    end_tick(t);
    assert_group(t, 1, IDS(A, heir, C));
    assert_selection(t, IDS(A, heir, C));
}

static void x8_input_under_way_reaches_the_replacement(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    pick(t, NOBODY);
    add_lag(t, 1);
    run(t, "group 1; group assign 2");
    muster_id heir = replace_unit(t, B, LANCER);
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(A, heir));
    assert_group(t, 2, IDS(A, heir));
}

static void x8_a_shared_units_replacement_keeps_its_place_and_a_foes_stays_secret(void **state)
{
    table *t = *state;
    give(t, A, ALLY);
    share(t, ALLY, ME, true);
    make_group(t, 1, IDS(A, B));
    give(t, B, ENEMY);
    set_fog(t, B, true);
    muster_id heir = replace_unit(t, A, LANCER);
    replace_unit(t, B, LANCER);
    assert_group(t, 1, IDS(heir, B));
}

static void x9_idle_workers_are_added_one_by_one_or_taken_all(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 3);
    spawn(t, WORKER, ALLY);
    share(t, ALLY, ME, true);
    pick(t, IDS(A));
    press(t, "SHIFT+F8");
    press(t, "SHIFT+F8");
    assert_selection(t, IDS(A, workers.ids[0], workers.ids[1]));
    press(t, "CTRL+F8");
    assert_selection(t, ids_of(&workers));
}

static void x9_a_setting_leaves_shared_workers_out(void **state)
{
    table *t = *state;
    spawn(t, WORKER, ALLY);
    muster_id mine = spawn(t, WORKER, ME);
    share(t, ALLY, ME, true);
    run(t, "set cl_idle_shared 0");
    assert_idle(t, 1);
    press(t, "F8");
    assert_selection(t, IDS(mine));
    new_map(t);
    spawn(t, WORKER, ALLY);
    share(t, ALLY, ME, true);
    assert_idle(t, 0);
    run(t, "set cl_idle_shared 1");
    assert_idle(t, 1);
}

static void x10_idlebuilding_cycles_through_empty_queues(void **state)
{
    table *t = *state;
    run(t, "cmd idlebuilding");
    assert_camera_away(t);
    id_list buildings = spawn_many(t, BARRACKS, 4);
    set_flags(t, buildings.ids[1], MUSTER_UNIT_BUSY, true);
    set_flags(t, buildings.ids[2], MUSTER_UNIT_PRODUCER, false);
    for (size_t turn = 0; turn < 3; turn++) {
        run(t, "cmd idlebuilding");
        assert_selection(t, IDS(buildings.ids[turn % 2 * 3]));
        assert_camera_on(t, buildings.ids[turn % 2 * 3]);
    }
}

static void x10_army_selects_my_own_fighters(void **state)
{
    table *t = *state;
    spawn(t, WORKER, ME);
    set_flags(t, spawn(t, HALL, ME), MUSTER_UNIT_FIGHTER, true);
    give(t, A, ALLY);
    share(t, ALLY, ME, true);
    set_flags(t, B, MUSTER_UNIT_BUSY, true);
    set_flags(t, C, MUSTER_UNIT_CARGO, true);
    muster_id ranger = spawn(t, RANGER, ME);
    run(t, "cmd army");
    assert_selection(t, IDS(B, D, ranger));
    muster_id hero = spawn(t, WARDEN, ME);
    set_limit(t, 2);
    run(t, "cmd army");
    assert_selection(t, IDS(hero, B));
}

static void x11_bookmarks_return_the_camera(void **state)
{
    table *t = *state;
    run(t, "view 1");
    assert_camera_away(t);
    look_at(t, 10, 20);
    run(t, "view save 1");
    make_group(t, 1, IDS(A));
    run(t, "group 1; group 1; view save 2; view 1");
    assert_camera(t, 10, 20);
    run(t, "view 2");
    assert_camera_on(t, A);
    new_map(t);
    look_at(t, AWAY, AWAY);
    run(t, "view 1");
    assert_camera_away(t);
}

static void x11_space_walks_back_through_the_latest_eight_alerts(void **state)
{
    table *t = *state;
    press(t, "SPACE");
    assert_camera_away(t);
    for (int alert = 1; alert <= 10; alert++)
        assert_ok(muster_authority_alert(t->authority, ME, (float)alert * 5000, 0));
    for (int turn = 0; turn < 10; turn++) {
        press(t, "SPACE");
        assert_camera(t, (10 - turn % 8) * 5000, 0);
    }
    assert_ok(muster_authority_alert(t->authority, ME, 1, 2));
    press(t, "SPACE");
    assert_camera(t, 1, 2);
}

static void x12_heroes_may_stand_in_creation_order(void **state)
{
    table *t = *state;
    muster_id first = spawn(t, MAGISTER, ME), second = spawn(t, WARDEN, ME);
    pick(t, IDS(A, second, first));
    run(t, "set cl_hero_order CREATED");
    assert_heroes(t, IDS(first, second));
    assert_panel(t, IDS(first, second, A));
    share(t, ME, ALLY, true);
    sit(t, ALLY);
    assert_heroes(t, IDS(second, first));
}

static void x13_groups_and_bookmarks_come_back_with_a_save(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    muster_id barracks = spawn(t, BARRACKS, ME), ranger = spawn(t, RANGER, ME);
    make_group(t, 1, IDS(C, A));
    look_at(t, 10, 20);
    run(t, "set cl_group_save 1; view save 3; select %d; group auto 2; select %d; group rally 4", (int)ranger,
        (int)barracks);
    size_t size = muster_seat_export(t->seat, saved, sizeof saved);
    assert_int_equal(muster_seat_export(t->seat, NULL, 0), size);
    new_map(t);
    look_at(t, AWAY, AWAY);
    assert_ok(muster_seat_import(t->seat, saved, size));
    assert_group(t, 1, IDS(C, A));
    run(t, "view 3");
    assert_camera(t, 10, 20);
    spawn(t, BARRACKS, ME);
    spawn(t, RANGER, ME);
    muster_id recruit = train(t, barracks, RANGER);
    assert_group(t, 2, IDS(ranger, recruit));
    assert_group(t, 4, IDS(recruit));
}

static void x14_pad_buttons_are_keys_and_the_shoulders_are_modifiers(void **state)
{
    table *t = *state;
    run(t, "bind PAD_X a; bind CTRL+PAD_X b; bind CTRL+SHIFT+PAD_X c; bind PAD_A +select");
    press(t, "PAD_X");
    key_event(t, "PAD_LB", MUSTER_KEY_DOWN);
    press(t, "PAD_X");
    key_event(t, "PAD_RB", MUSTER_KEY_DOWN);
    press(t, "PAD_X");
    key_event(t, "PAD_LB", MUSTER_KEY_UP);
    key_event(t, "PAD_RB", MUSTER_KEY_UP);
    assert_string_equal(t->me->commands, "a|b|c|");
    click(t, B, "PAD_A");
    assert_selection(t, IDS(B));
}

static void x4_neither_the_dead_nor_those_in_training_join_at_once(void **state)
{
    table *t = *state;
    set_flags(t, B, MUSTER_UNIT_DEAD, true);
    set_flags(t, C, MUSTER_UNIT_TRAINING, true);
    run(t, "group auto 1; select %d; group auto 2", A);
    assert_group(t, 1, NOBODY);
    assert_group(t, 2, IDS(A, D));
}

static void x5_a_rally_outlasts_a_lost_connection(void **state)
{
    table *t = *state;
    muster_id barracks = spawn(t, BARRACKS, ME);
    pick(t, IDS(barracks));
    run(t, "group rally 1; group rally 2");
    cut_link(t);
    muster_id recruit = train(t, barracks, RANGER);
    rejoin(t);
    assert_group(t, 1, NOBODY);
    assert_group(t, 2, IDS(recruit));
}

static void x8_a_replacement_inherits_the_place_in_creation_order(void **state)
{
    table *t = *state;
    muster_id first = spawn(t, THANE, ME), second = spawn(t, WARDEN, ME);
    run(t, "set cl_hero_order created");
    muster_unit heir = facts_of_kind(MAGISTER, ME);
    heir.id = 99;
    heir.replaces = first;
    assert_ok(muster_authority_report(t->authority, &heir));
    remove_unit(t, first);
    assert_heroes(t, IDS(99, second));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(x1_steal_takes_units_out_of_the_other_groups),
        TABLE_TEST(x1_a_unit_that_finds_no_room_keeps_its_old_group),
        TABLE_TEST(x2_remove_leaves_the_selection),
        TABLE_TEST(x3_merge_adds_the_members_up_to_the_authoritys_limit),
        TABLE_TEST(x4_my_units_of_the_selected_types_join_now_and_later),
        TABLE_TEST(x4_a_recruit_joins_when_it_comes_out_and_the_dead_make_room),
        TABLE_TEST(x5_what_the_selected_buildings_train_joins),
        TABLE_TEST(x6_the_bar_has_a_button_for_each_group),
        TABLE_TEST(x6_a_group_that_is_gone_keeps_its_icon),
        TABLE_TEST(x6_a_button_pulses_under_attack_and_marks_an_overfull_group),
        TABLE_TEST(x7_focus_goes_to_the_largest_cluster),
        TABLE_TEST(x8_a_replacement_keeps_the_place_in_groups_and_selection),
        TABLE_TEST(x8_it_does_not_matter_whether_the_old_unit_goes_first),
        TABLE_TEST(x8_input_under_way_reaches_the_replacement),
        TABLE_TEST(x8_a_shared_units_replacement_keeps_its_place_and_a_foes_stays_secret),
        TABLE_TEST(x9_idle_workers_are_added_one_by_one_or_taken_all),
        TABLE_TEST(x9_a_setting_leaves_shared_workers_out),
        TABLE_TEST(x10_idlebuilding_cycles_through_empty_queues),
        TABLE_TEST(x10_army_selects_my_own_fighters),
        TABLE_TEST(x11_bookmarks_return_the_camera),
        TABLE_TEST(x11_space_walks_back_through_the_latest_eight_alerts),
        TABLE_TEST(x12_heroes_may_stand_in_creation_order),
        TABLE_TEST(x13_groups_and_bookmarks_come_back_with_a_save),
        TABLE_TEST(x14_pad_buttons_are_keys_and_the_shoulders_are_modifiers),
        TABLE_TEST(x4_neither_the_dead_nor_those_in_training_join_at_once),
        TABLE_TEST(x5_a_rally_outlasts_a_lost_connection),
        TABLE_TEST(x8_a_replacement_inherits_the_place_in_creation_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
