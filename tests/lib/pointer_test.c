/* Rules S9 and S11: the mouse, targeting, the command card and subgroups. */
#include "tests/lib/table.h"

#include <inttypes.h>
#include <stdio.h>

#define assert_order(t, command, unit_id, expected_flags)                                                              \
    do {                                                                                                               \
        assert_string_equal(last_order(t)->text, command);                                                             \
        assert_int_equal(last_order(t)->target.unit, unit_id);                                                         \
        assert_int_equal(last_order(t)->flags, expected_flags);                                                        \
    } while (0)

enum {

    TARGETED = MUSTER_COMMAND_TARGETED,
    QUEUED = MUSTER_COMMAND_TARGETED | MUSTER_COMMAND_SHIFTED
};

static void click_panel(table *t, muster_id unit, const char *stroke)
{
    char command[32];
    snprintf(command, sizeof command, "panel %" PRIu64, unit);
    click_item(t, button(t, "panel", command), stroke);
}

static void s9_a_click_selects_and_bare_ground_changes_nothing(void **state)
{
    table *t = *state;
    click(t, B, "MOUSE1");
    assert_selection(t, IDS(B));
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(A));
    click_at(t, EMPTY_X, EMPTY_Y, "MOUSE1");
    drag(t, (muster_rect){EMPTY_X, EMPTY_Y, 50, 50}, "MOUSE1");
    assert_selection(t, IDS(A));
}

static void s9_a_click_passes_over_what_cannot_be_selected(void **state)
{
    table *t = *state;
    place(t, B, body_of(t, A)->x, body_of(t, A)->y);
    set_flags(t, A, MUSTER_UNIT_UNSELECTABLE, true);
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(B));
}

static void s9_a_drag_boxes_in_any_direction(void **state)
{
    table *t = *state;
    drag_over(t, A, C, "MOUSE1");
    assert_selection(t, IDS(A, B, C));
    drag(t, (muster_rect){(int32_t)body_of(t, D)->x + 15, 140, -50, -40}, "MOUSE1");
    assert_selection(t, IDS(C, D));
}

static void s9_the_box_shows_while_it_is_dragged_and_a_tremble_is_a_click(void **state)
{
    table *t = *state;
    muster_seat_set_pointer(t->seat, 600, 300);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, 601, 301);
    assert_false(status(t).dragging);
    muster_seat_set_pointer(t->seat, 500, 350);
    assert_true(status(t).dragging);
    assert_int_equal(status(t).box.x, 500);
    assert_int_equal(status(t).box.y, 300);
    assert_in_range(status(t).box.width, 100, 101);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_false(status(t).dragging);
}

static void s9_shift_adds_and_removes(void **state)
{
    table *t = *state;
    click(t, D, "MOUSE1");
    click(t, A, "SHIFT+MOUSE1");
    drag_over(t, A, C, "SHIFT+MOUSE1");
    assert_selection(t, IDS(D, A, B, C));
    click(t, A, "SHIFT+MOUSE1");
    assert_selection(t, IDS(D, B, C));
    pick(t, IDS(C));
    click(t, C, "SHIFT+MOUSE1");
    assert_selection(t, NOBODY);
}

static void s9_ctrl_click_takes_the_type_on_screen(void **state)
{
    table *t = *state;
    muster_id ranger = spawn(t, RANGER, ME);
    spawn(t, GUARD, ENEMY);
    place(t, D, 9000, 0);
    click(t, A, "CTRL+MOUSE1");
    assert_selection(t, IDS(A, B, C));
    click(t, ranger, "MOUSE1");
    click(t, A, "CTRL+SHIFT+MOUSE1");
    assert_selection(t, IDS(ranger, A, B, C));
}

static void s9_the_clicked_unit_is_among_its_type_whatever_the_limit(void **state)
{
    table *t = *state;
    run(t, "set cl_selection_limit 2");
    click(t, D, "CTRL+MOUSE1");
    assert_int_equal(muster_seat_selection(t->seat).count, 2);
    assert_true(ids_contain(muster_seat_selection(t->seat), D));
}

static void s9_ctrl_click_on_a_stranger_inspects_it(void **state)
{
    table *t = *state;
    spawn(t, GUARD, ENEMY);
    muster_id foe = spawn(t, GUARD, ENEMY);
    click(t, foe, "CTRL+MOUSE1");
    assert_selection(t, IDS(foe));
}

static void s9_a_double_click_takes_the_type(void **state)
{
    table *t = *state;
    click(t, A, "MOUSE1");
    pass_time(t, 501);
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(A));
    pass_time(t, 500);
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(A, B, C, D));
    click(t, B, "MOUSE1");
    assert_selection(t, IDS(B));
}

static void s9_a_drag_is_never_half_of_a_double_click(void **state)
{
    table *t = *state;
    drag_over(t, A, A, "MOUSE1");
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(A));
    drag_over(t, A, A, "MOUSE1");
    assert_selection(t, IDS(A));
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(A));
    drag(t, (muster_rect){EMPTY_X, EMPTY_Y, 50, 50}, "MOUSE1");
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(A));
}

static void s9_a_box_prefers_own_units_to_shared_ones(void **state)
{
    table *t = *state;
    give(t, A, ALLY);
    give(t, B, ALLY);
    share(t, ALLY, ME, true);
    drag_over(t, A, D, "MOUSE1");
    assert_selection(t, IDS(C, D));
    drag_over(t, A, B, "MOUSE1");
    assert_selection(t, IDS(A, B));
}

static void s9_a_box_full_of_strangers_and_buildings_still_finds_my_troops(void **state)
{
    table *t = *state;
    muster_id first = spawn(t, GUARD, ENEMY);
    spawn_many(t, HALL, 70);
    for (int i = 0; i < 70; i++)
        spawn(t, GUARD, ENEMY);
    muster_id mine = spawn(t, RANGER, ME);
    for (muster_id unit = A; unit <= D; unit++)
        remove_unit(t, unit);
    drag(t, (muster_rect){200, 100, 850, 380}, "MOUSE1");
    assert_selection(t, IDS(mine));
    drag_over(t, first, first, "MOUSE1");
    assert_selection(t, IDS(first));
}

static void s9_right_click_orders_and_shift_queues(void **state)
{
    table *t = *state;
    muster_id foe = spawn(t, GUARD, ENEMY);
    pick(t, IDS(A, B));
    click(t, foe, "MOUSE2");
    assert_order(t, "smart", foe, TARGETED);
    click_at(t, EMPTY_X, EMPTY_Y, "SHIFT+MOUSE2");
    assert_order(t, "smart", 0, QUEUED);
    assert_near(last_order(t)->target.x, EMPTY_X, 0);
    assert_near(last_order(t)->target.y, EMPTY_Y, 0);
    assert_int_equal(last_order(t)->selected, 2);
    assert_int_equal(t->me->events[MUSTER_EVENT_ORDER], 2);
}

static void s9_a_host_may_order_without_the_pointer(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    assert_ok(muster_seat_order(t->seat, "smart", (muster_target){UINT64_MAX, -1.5F, 1e6F}, true, input_time(t)));
    exchange(t);
    assert_order(t, "smart", UINT64_MAX, QUEUED);
    assert_near(last_order(t)->target.x, -1.5, 0);
}

static void s9_an_aimed_click_targets_and_does_not_select(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    press(t, "A");
    assert_string_equal(status(t).aim, "attack");
    assert_true(button(t, "card", "attack")->aiming);
    click(t, B, "MOUSE1");
    assert_order(t, "attack", B, TARGETED);
    assert_selection(t, IDS(A));
    assert_string_equal(status(t).aim, "");
    press(t, "SHIFT+M");
    click_at(t, EMPTY_X, EMPTY_Y, "SHIFT+MOUSE1");
    assert_order(t, "move", 0, QUEUED);
}

static void host_clicks(table *t, muster_ids units, bool shifted)
{
    muster_target target = {units.count ? units.ids[0] : 0, 12, 34};
    assert_ok(muster_seat_click(t->seat, MUSTER_SELECT_REPLACE, units, target, shifted, input_time(t)));
    pass_time(t, 1);
}

static void s10_a_hosts_own_click_is_a_target_before_the_aim_arrives(void **state)
{
    table *t = *state;
    add_lag(t, 1);
    host_clicks(t, IDS(A), false);
    assert_shown(t, IDS(A));
    run(t, "cmd attack");
    assert_string_equal(status(t).aim, "");
    host_clicks(t, IDS(B), false);
    host_clicks(t, NOBODY, false);
    pass_time(t, ROUND_TRIP_MS);
    assert_order(t, "attack", B, TARGETED);
    assert_near(last_order(t)->target.y, 34, 0);
    assert_selection(t, IDS(A));
}

static void s9_a_hosts_own_shifted_clicks_repeat_until_the_keys_are_released(void **state)
{
    table *t = *state;
    pick(t, IDS(spawn(t, WORKER, ME)));
    run(t, "cmd farm");
    host_clicks(t, NOBODY, true);
    host_clicks(t, NOBODY, true);
    assert_order(t, "farm", 0, QUEUED);
    muster_seat_release_keys(t->seat, input_time(t));
    host_clicks(t, IDS(B), false);
    assert_int_equal(t->me->order_count, 2);
    assert_selection(t, IDS(B));
}

static void s9_a_portrait_or_hero_button_is_a_target(void **state)
{
    table *t = *state;
    muster_id healer = spawn(t, WARDEN, ME), patient = spawn(t, THANE, ME);
    pick(t, IDS(healer, A));
    press(t, "T");
    click_panel(t, A, "MOUSE1");
    assert_order(t, "heal", A, TARGETED);
    press(t, "T");
    click_item(t, hero_button(t, patient), "MOUSE1");
    assert_order(t, "heal", patient, TARGETED);
    click_item(t, hero_button(t, patient), "MOUSE2");
    assert_order(t, "smart", patient, TARGETED);
    assert_selection(t, IDS(healer, A));
}

static void s9_a_group_or_shortcut_key_cancels_targeting_and_acts(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME), worker = spawn(t, WORKER, ME);
    const struct {
        const char *stroke;
        muster_id selects;
    } keys[] = {{"1", B}, {"2", A}, {"F1", hero}, {"F8", worker}, {"9", A}, {"F7", A}, {"CTRL+3", A}};
    make_group(t, 1, IDS(B));
    make_group(t, 2, IDS(A));
    for (size_t i = 0; i < COUNT(keys); i++) {
        pick(t, IDS(A));
        press(t, "A");
        press(t, keys[i].stroke);
        assert_string_equal(status(t).aim, "");
        assert_selection(t, IDS(keys[i].selects));
        click(t, D, "MOUSE1");
        assert_selection(t, IDS(D));
    }
    assert_int_equal(t->me->order_count, 0);
}

static void s9_escape_and_right_click_cancel_targeting(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    press(t, "A");
    press(t, "ESCAPE");
    assert_string_equal(status(t).aim, "");
    press(t, "A");
    click(t, B, "MOUSE2");
    assert_string_equal(status(t).aim, "");
    assert_int_equal(t->me->order_count, 0);
    assert_selection(t, IDS(A));
}

static void s9_targeting_ends_when_the_caster_is_lost_or_the_host_says_so(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    press(t, "A");
    set_flags(t, A, MUSTER_UNIT_DEAD, true);
    assert_string_equal(status(t).aim, "");
    pick(t, IDS(B));
    press(t, "A");
    assert_ok(muster_authority_aim(t->authority, ME, NULL, false));
    end_tick(t);
    assert_string_equal(status(t).aim, "");
}

static void s9_targeting_outlasts_the_death_of_one_of_many(void **state)
{
    table *t = *state;
    pick(t, IDS(A, B, C));
    press(t, "A");
    set_flags(t, A, MUSTER_UNIT_DEAD, true);
    click(t, D, "MOUSE1");
    assert_order(t, "attack", D, TARGETED);
}

static void s9_shift_places_a_row_of_buildings(void **state)
{
    table *t = *state;
    pick(t, IDS(spawn(t, WORKER, ME)));
    press(t, "B");
    press(t, "A");
    click_at(t, EMPTY_X, EMPTY_Y, "SHIFT+MOUSE1");
    click_at(t, EMPTY_X, EMPTY_Y + 40, "SHIFT+MOUSE1");
    assert_string_equal(status(t).aim, "farm");
    key_event(t, "RSHIFT", MUSTER_KEY_DOWN);
    assert_string_equal(status(t).aim, "farm");
    key_event(t, "LSHIFT", MUSTER_KEY_UP);
    assert_string_equal(status(t).aim, "");
    click(t, B, "MOUSE1");
    assert_selection(t, IDS(B));
    assert_int_equal(t->me->order_count, 2);
}

static void s11_the_card_answers_to_letters_slots_clicks_and_cancel(void **state)
{
    table *t = *state;
    pick(t, IDS(spawn(t, WORKER, ME)));
    press(t, "S");
    run(t, "cmd action 2; hotkey s; cmd action 9; hotkey Z");
    click_item(t, button(t, "card", "stop"), "SHIFT+MOUSE1");
    assert_int_equal(t->me->order_count, 4);
    assert_order(t, "stop", 0, MUSTER_COMMAND_SHIFTED);
    press(t, "B");
    assert_non_null(find_button(t, "card", "farm"));
    press(t, "ESCAPE");
    assert_null(find_button(t, "card", "farm"));
}

static void s11_a_right_click_reaches_only_a_button_that_asks_for_it(void **state)
{
    table *t = *state;
    pick(t, IDS(spawn(t, WARDEN, ME)));
    click_item(t, button(t, "card", "stop"), "MOUSE2");
    assert_int_equal(t->me->order_count, 0);
    click_item(t, button(t, "card", "heal"), "MOUSE2");
    assert_order(t, "heal", 0, MUSTER_COMMAND_ALTERNATE);
}

static void s11_tab_cycles_through_types_and_single_heroes(void **state)
{
    table *t = *state;
    muster_id first = spawn(t, WARDEN, ME), second = spawn(t, WARDEN, ME), worker = spawn(t, WORKER, ME);
    pick(t, IDS(worker, B, second, A, first));
    assert_subgroup(t, IDS(first));
    press(t, "TAB");
    assert_subgroup(t, IDS(second));
    press(t, "TAB");
    assert_subgroup(t, IDS(A, B));
    press(t, "TAB");
    assert_non_null(find_button(t, "card", "buildings"));
    press(t, "TAB");
    assert_subgroup(t, IDS(first));
    press(t, "SHIFT+TAB");
    assert_subgroup(t, IDS(worker));
    press(t, "SHIFT+TAB");
    assert_subgroup(t, IDS(A, B));
    pick(t, NOBODY);
    press(t, "TAB");
    assert_subgroup(t, NOBODY);
}

static void s11_the_active_subgroup_outlasts_losses(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME), worker = spawn(t, WORKER, ME);
    pick(t, IDS(hero, A, B, worker));
    press(t, "TAB");
    remove_unit(t, A);
    assert_subgroup(t, IDS(B));
    remove_unit(t, B);
    assert_subgroup(t, IDS(hero));
}

static void s11_a_new_selection_starts_at_its_first_subgroup(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(A));
    pick(t, IDS(A, hero));
    assert_subgroup(t, IDS(hero));
}

static void s11_panel_clicks_activate_then_single_out_and_shift_drops(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(hero, A, B, C));
    click_panel(t, C, "SHIFT+MOUSE1");
    assert_selection(t, IDS(hero, A, B));
    click_panel(t, B, "MOUSE1");
    assert_subgroup(t, IDS(A, B));
    assert_selection(t, IDS(hero, A, B));
    pass_time(t, 2000);
    click_panel(t, B, "MOUSE1");
    assert_selection(t, IDS(B));
    run(t, "cmd panel %d", D);
    assert_selection(t, IDS(B));
}

static void s9_a_right_click_on_the_hud_cancels_targeting(void **state)
{
    table *t = *state;
    pick(t, IDS(spawn(t, WARDEN, ME)));
    press(t, "A");
    click_item(t, button(t, "card", "heal"), "MOUSE2");
    assert_string_equal(status(t).aim, "");
    assert_int_equal(t->me->order_count, 0);
}

static void s9_more_units_than_a_request_holds_can_be_taken_and_dropped(void **state)
{
    table *t = *state;
    run(t, "exec starcraft2");
    id_list rangers = spawn_many(t, RANGER, 100);
    muster_id last = rangers.ids[99];
    click(t, last, "CTRL+MOUSE1");
    assert_int_equal(muster_seat_selection(t->seat).count, MUSTER_MAX_SELECTION);
    pick(t, IDS(A, last));
    assert_ok(muster_seat_select(t->seat, MUSTER_SELECT_REMOVE, ids_of(&rangers), input_time(t)));
    exchange(t);
    assert_selection(t, IDS(A));
    run(t, "cmd army");
    assert_int_equal(muster_seat_selection(t->seat).count, MUSTER_MAX_SELECTION);
}

static void s11_a_hotkey_may_press_one_of_the_librarys_commands_but_not_itself(void **state)
{
    table *t = *state;
    muster_frame frames[] = {{MUSTER_FRAME_TEXT, .command = "label", .hotkey = 'J'},
                             {MUSTER_FRAME_BUTTON, .command = "army", .hotkey = 'j'},
                             {MUSTER_FRAME_BUTTON, .command = "action 7", .slot = 7}};
    assert_ok(muster_authority_set_layer(t->authority, ME, LAYER_SPARE, &(muster_layer){"spare", 0, 0, frames, 3}));
    run(t, "cmd action 7; cmd action x1; hotkey J");
    assert_selection(t, IDS(A, B, C, D));
    assert_int_equal(t->me->order_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(s9_a_click_selects_and_bare_ground_changes_nothing),
        TABLE_TEST(s9_a_click_passes_over_what_cannot_be_selected),
        TABLE_TEST(s9_a_drag_boxes_in_any_direction),
        TABLE_TEST(s9_the_box_shows_while_it_is_dragged_and_a_tremble_is_a_click),
        TABLE_TEST(s9_shift_adds_and_removes),
        TABLE_TEST(s9_ctrl_click_takes_the_type_on_screen),
        TABLE_TEST(s9_the_clicked_unit_is_among_its_type_whatever_the_limit),
        TABLE_TEST(s9_ctrl_click_on_a_stranger_inspects_it),
        TABLE_TEST(s9_a_double_click_takes_the_type),
        TABLE_TEST(s9_a_drag_is_never_half_of_a_double_click),
        TABLE_TEST(s9_a_box_prefers_own_units_to_shared_ones),
        TABLE_TEST(s9_a_box_full_of_strangers_and_buildings_still_finds_my_troops),
        TABLE_TEST(s9_right_click_orders_and_shift_queues),
        TABLE_TEST(s9_a_host_may_order_without_the_pointer),
        TABLE_TEST(s9_an_aimed_click_targets_and_does_not_select),
        TABLE_TEST(s10_a_hosts_own_click_is_a_target_before_the_aim_arrives),
        TABLE_TEST(s9_a_hosts_own_shifted_clicks_repeat_until_the_keys_are_released),
        TABLE_TEST(s9_a_portrait_or_hero_button_is_a_target),
        TABLE_TEST(s9_a_group_or_shortcut_key_cancels_targeting_and_acts),
        TABLE_TEST(s9_escape_and_right_click_cancel_targeting),
        TABLE_TEST(s9_targeting_ends_when_the_caster_is_lost_or_the_host_says_so),
        TABLE_TEST(s9_targeting_outlasts_the_death_of_one_of_many),
        TABLE_TEST(s9_shift_places_a_row_of_buildings),
        TABLE_TEST(s11_the_card_answers_to_letters_slots_clicks_and_cancel),
        TABLE_TEST(s11_a_right_click_reaches_only_a_button_that_asks_for_it),
        TABLE_TEST(s11_tab_cycles_through_types_and_single_heroes),
        TABLE_TEST(s11_the_active_subgroup_outlasts_losses),
        TABLE_TEST(s11_a_new_selection_starts_at_its_first_subgroup),
        TABLE_TEST(s11_panel_clicks_activate_then_single_out_and_shift_drops),
        TABLE_TEST(s9_a_right_click_on_the_hud_cancels_targeting),
        TABLE_TEST(s9_more_units_than_a_request_holds_can_be_taken_and_dropped),
        TABLE_TEST(s11_a_hotkey_may_press_one_of_the_librarys_commands_but_not_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
