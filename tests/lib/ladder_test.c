/* What practised hands expect of the library: rules S13, S14, K1, K10, K11 and X17 to X24. */
#include "tests/lib/table.h"

static void hold_box(table *t, muster_id first, muster_id last)
{
    move_pointer(t, (int32_t)body_of(t, first)->x - 12, (int32_t)body_of(t, first)->y - 12);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    move_pointer(t, (int32_t)body_of(t, last)->x + 12, (int32_t)body_of(t, last)->y + 12);
}

/* Each runs with no lag and then with some. */
static void both_ways(void **state, void (*story)(table *t))
{
    story(*state);
    table *t = reshape(state, (table_shape){0});
    add_lag(t, 1);
    story(t);
}

static void settle(table *t)
{
    pass_time(t, ROUND_TRIP_MS);
}

static void press_a_card_key_during_a_box(table *t)
{
    static const char *const keys[] = {"A", "J"};
    run(t, "bind J cmd action 3");
    for (size_t i = 0; i < COUNT(keys); i++) {
        pick(t, IDS(D));
        hold_box(t, A, B);
        press(t, keys[i]);
        assert_false(status(t).dragging);
        key_event(t, "MOUSE1", MUSTER_KEY_UP);
        settle(t);
        assert_selection(t, IDS(A, B));
        assert_string_equal(status(t).aim, "attack");
        assert_int_equal(t->me->order_count, 0);
    }
}

static void s13_a_card_key_completes_the_box_and_acts_on_it(void **state)
{
    both_ways(state, press_a_card_key_during_a_box);
}

static void aim_by_other_means_during_a_box(table *t)
{
    run(t, "bind J cmd attack");
    pick(t, IDS(D));
    hold_box(t, A, B);
    press(t, "J");
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    settle(t);
    assert_selection(t, IDS(A, B));
    assert_int_equal(t->me->order_count, 0);
}

static void s13_a_press_that_began_a_box_never_becomes_a_target(void **state)
{
    both_ways(state, aim_by_other_means_during_a_box);
}

static void order_and_assign_during_a_box(table *t)
{
    pick(t, IDS(D));
    hold_box(t, A, B);
    press(t, "CTRL+2");
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    hold_box(t, B, C);
    press(t, "SHIFT+3");
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    hold_box(t, C, D);
    press(t, "MOUSE2");
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    settle(t);
    assert_group(t, 2, IDS(A, B));
    assert_group(t, 3, IDS(B, C));
    assert_int_equal(t->me->order_count, 1);
    assert_ids(((muster_ids){last_order(t)->selection, last_order(t)->selected}), IDS(C, D));
}

static void s13_an_order_or_a_group_key_completes_the_box_too(void **state)
{
    both_ways(state, order_and_assign_during_a_box);
}

static void recall_before_the_targets_button_is_up(table *t)
{
    make_group(t, 1, IDS(D));
    pick(t, IDS(A));
    press(t, "A");
    move_pointer(t, EMPTY_X, EMPTY_Y);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    press(t, "1");
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    settle(t);
    assert_int_equal(t->me->order_count, 1);
    assert_string_equal(last_order(t)->text, "attack");
    assert_int_equal(last_order(t)->leader, A);
    assert_selection(t, IDS(D));
}

static void s10_a_target_counts_though_the_next_key_comes_before_its_release(void **state)
{
    both_ways(state, recall_before_the_targets_button_is_up);
}

static void let_go_of_shift_before_the_last_button(table *t)
{
    pick(t, IDS(A));
    settle(t);
    assert_ok(muster_authority_aim(t->authority, ME, "attack", true));
    settle(t);
    click_at(t, EMPTY_X, EMPTY_Y, "SHIFT+MOUSE1");
    key_event(t, "SHIFT+MOUSE1", MUSTER_KEY_DOWN);
    key_event(t, "LSHIFT", MUSTER_KEY_UP);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    settle(t);
    assert_int_equal(t->me->order_count, 2);
    assert_true(last_order(t)->flags & MUSTER_COMMAND_SHIFTED);
    assert_string_equal(status(t).aim, "");
}

static void x20_a_click_begun_with_shift_is_queued_though_shift_goes_up_first(void **state)
{
    both_ways(state, let_go_of_shift_before_the_last_button);
}

static void s13_the_first_corner_stays_on_its_ground(void **state)
{
    table *t = *state;
    hold_box(t, C, D);
    assert_near(status(t).box_ground.x, body_of(t, C)->x - 12, 0);
    muster_seat_move_box(t->seat, -4000, 100);
    assert_int_equal(status(t).box.x, -4000);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_selection(t, IDS(A, B, C, D));
}

static void s14_the_page_and_the_aim_outlast_any_member_but_not_the_subgroup(void **state)
{
    table *t = *state;
    id_list workers = spawn_many(t, WORKER, 2);
    pick(t, IDS(workers.ids[0], workers.ids[1], A));
    run(t, "cmd subgroup next; hotkey B; hotkey A");
    remove_unit(t, workers.ids[0]);
    set_flags(t, A, MUSTER_UNIT_DEAD, true);
    assert_non_null(find_button(t, "card", "farm"));
    assert_string_equal(status(t).aim, "farm");
    pick(t, IDS(workers.ids[1], B));
    run(t, "cmd subgroup next");
    assert_null(find_button(t, "card", "farm"));
    run(t, "hotkey B; hotkey A");
    remove_unit(t, workers.ids[1]);
    assert_false(t->me->building_menu);
    assert_string_equal(status(t).aim, "");
}

static void k1_a_settings_name_alone_acts_as_set(void **state)
{
    table *t = *state;
    run(t, "CL_Group_Focus 0; bind J \"cl_hero_order created\"; cl_group_focus");
    assert_string_equal(muster_seat_message(t->seat), "set cl_group_focus 0");
    press(t, "J");
    assert_string_equal(muster_seat_setting(t->seat, "cl_hero_order").text, "created");
    assert_int_equal(attempt(t, "cl_group_focus 9"), MUSTER_BAD_COMMAND);
    assert_int_equal(attempt(t, "cl_zoom 50"), MUSTER_UNKNOWN_COMMAND);
}

static void x16_toggle_flips_a_setting_and_passes_on_the_hosts(void **state)
{
    table *t = *state;
    const char *const cases[][3] = {{"cl_quick_cast", "1", "0"},
                                    {"cl_group_focus", "0", "1"},
                                    {"cl_hero_order", "created", "priority"},
                                    {"cl_selection_limit", "1", "24"}};
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        run(t, "toggle %s", cases[i / 2][0]);
        assert_string_equal(muster_seat_setting(t->seat, cases[i / 2][0]).text, cases[i / 2][1 + i % 2]);
    }
    run(t, "bind J toggle formation");
    press(t, "J");
    assert_string_equal(t->me->commands, "toggle formation|");
}

static void k10_any_applies_to_a_stroke_with_no_bind_of_its_own(void **state)
{
    table *t = *state;
    run(t, "unbindall; bind any+j any; bind CTRL+J exact; bind ANY+K +held; bind MOUSE4 plain; bind ANY+MOUSE4 any");
    const char *const strokes[] = {"J", "ALT+SHIFT+J", "CTRL+J", "CTRL+ALT+J", "ALT+K", "ALT+MOUSE4"};
    for (size_t i = 0; i < COUNT(strokes); i++)
        press(t, strokes[i]);
    assert_string_equal(t->me->commands, "any|any|exact|any|+held|-held|plain|");
    assert_string_equal(muster_stroke_name(stroke_of("any+j")).text, "ANY+J");
    assert_false(muster_stroke_parse("ANY+CTRL+J", &(muster_stroke){0}, NULL));
    run(t, "unbind CTRL+J");
    assert_non_null(muster_seat_bound(t->seat, stroke_of("ANY+J")));
    run(t, "unbind J");
    assert_null(muster_seat_bound(t->seat, stroke_of("ANY+J")));
}

static void k10_a_button_shows_the_bare_key_unless_that_is_taken(void **state)
{
    table *t = *state;
    run(t, "unbindall; bind ANY+A hotkey; bind ANY+S hotkey; bind S other; select %d", A);
    assert_string_equal(button(t, "card", "attack")->key.text, "A");
    assert_string_equal(button(t, "card", "stop")->key.text, "");
    press(t, "ALT+A");
    assert_string_equal(status(t).aim, "attack");
}

static void lay_out_spare(table *t, const muster_frame *frames, size_t count)
{
    assert_ok(muster_authority_set_layer(t->authority, ME, LAYER_SPARE, &(muster_layer){"spare", 0, 0, frames, count}));
    end_tick(t);
}

static void k11_a_letter_that_the_layout_lacks_is_where_the_us_one_has_it(void **state)
{
    table *t = *state;
    lay_out_spare(t, &(muster_frame){MUSTER_FRAME_BUTTON, .command = "wave", .hotkey = 'W'}, 1);
    assert_ok(muster_seat_set_key_label(t->seat, MUSTER_KEY_W, "'"));
    press(t, "W");
    assert_int_equal(t->me->order_count, 1);
    assert_string_equal(button(t, "spare", "wave")->key.text, "'");
    assert_ok(muster_seat_set_key_label(t->seat, MUSTER_KEY_COMMA, "w"));
    press(t, "W");
    assert_int_equal(t->me->order_count, 1);
    press(t, "COMMA");
    assert_int_equal(t->me->order_count, 2);
}

static void k11_a_foreign_key_whose_us_letter_is_elsewhere_goes_by_its_place(void **state)
{
    table *t = *state;
    const muster_frame keys[] = {{MUSTER_FRAME_BUTTON, .command = "by letter", .hotkey = 'W'},
                                 {MUSTER_FRAME_BUTTON, .command = "by place", .hotkey = 'W' - 'A' + 1}};
    lay_out_spare(t, keys, COUNT(keys));
    run(t, "bind COMMA \"hotkey; echo\"");
    assert_ok(muster_seat_set_key_label(t->seat, MUSTER_KEY_W, "\u00dc"));
    assert_ok(muster_seat_set_key_label(t->seat, MUSTER_KEY_COMMA, "w"));
    press(t, "W");
    assert_string_equal(last_order(t)->text, "by place");
    assert_string_equal(button(t, "spare", "by place")->key.text, "\u00dc");
    assert_string_equal(button(t, "spare", "by letter")->key.text, "W");
}

static void k11_a_custom_cancel_letter_ends_an_aim_and_else_is_any_buttons(void **state)
{
    table *t = *state;
    const muster_frame keys[] = {{.flags = MUSTER_FRAME_CANCELS, .hotkey = 'S'},
                                 {MUSTER_FRAME_BUTTON, .flags = MUSTER_FRAME_CANCELS, .command = "halt", .hotkey = 'V'},
                                 {.command = "unseen", .hotkey = 'J'}};
    lay_out_spare(t, keys, COUNT(keys));
    run(t, "select %d; hotkey A; hotkey S", A);
    assert_string_equal(status(t).aim, "");
    run(t, "hotkey A; hotkey V");
    assert_int_equal(t->me->order_count, 0);
    run(t, "hotkey S; hotkey V; cancel; hotkey J");
    const char *const expected[] = {"stop", "halt", "halt", "unseen"};
    assert_int_equal(t->me->order_count, COUNT(expected));
    for (size_t i = 0; i < COUNT(expected); i++)
        assert_string_equal(t->me->orders[i].text, expected[i]);
}

static void cast_quickly(table *t)
{
    muster_id worker = spawn(t, WORKER, ME);
    settle(t);
    run(t, "cl_quick_cast 1; select %d", A);
    move_pointer(t, (int32_t)body_of(t, C)->x, (int32_t)body_of(t, C)->y);
    run(t, "hotkey A; hotkey S; cmd action 1");
    settle(t);
    assert_int_equal(t->me->order_count, 3);
    assert_ids(IDS(t->me->orders[0].target.unit, t->me->orders[1].target.unit, t->me->orders[2].target.unit),
               IDS(C, 0, C));
    assert_string_equal(status(t).aim, "");
    click_item(t, button(t, "card", "attack"), "MOUSE1");
    press(t, "M");
    settle(t);
    assert_string_equal(status(t).aim, "move");
    move_pointer(t, EMPTY_X, EMPTY_Y);
    run(t, "select %d; hotkey B; hotkey A", (int)worker);
    settle(t);
    assert_string_equal(status(t).aim, "farm");
    assert_int_equal(t->me->order_count, 3);
}

static void x17_a_card_key_acts_at_the_pointer_but_for_a_building_or_over_the_hud(void **state)
{
    both_ways(state, cast_quickly);
}

static void x17_x19_alt_and_ctrl_reach_the_host_and_ctrl_has_keys_of_its_own(void **state)
{
    table *t = *state;
    run(t, "bind ANY+S hotkey; bind ANY+M hotkey; unbind CTRL+MOUSE2; select %d", A);
    lay_out_spare(t, &(muster_frame){.flags = MUSTER_FRAME_CTRL, .command = "learn", .hotkey = 'S'}, 1);
    press(t, "ALT+S");
    assert_string_equal(last_order(t)->text, "stop");
    assert_int_equal(last_order(t)->flags, MUSTER_COMMAND_ALT);
    press(t, "CTRL+S");
    assert_string_equal(last_order(t)->text, "learn");
    click(t, B, "CTRL+MOUSE2");
    assert_int_equal(last_order(t)->flags, MUSTER_COMMAND_TARGETED | MUSTER_COMMAND_CTRL);
    press(t, "CTRL+M");
    assert_string_equal(status(t).aim, "move");
}

static void x18_ctrl_in_the_panel_keeps_a_type_and_with_shift_drops_it(void **state)
{
    table *t = *state;
    id_list rangers = spawn_many(t, RANGER, 2);
    pick(t, IDS(A, rangers.ids[0], B, rangers.ids[1]));
    click_item(t, button(t, "panel", "panel 1"), "CTRL+MOUSE1");
    assert_selection(t, IDS(A, B));
    pick(t, IDS(A, rangers.ids[0], B, rangers.ids[1]));
    click_item(t, button(t, "panel", "panel 1"), "CTRL+SHIFT+MOUSE1");
    assert_selection(t, ids_of(&rangers));
}

static void x18_ctrl_shift_in_the_world_adds_a_type_or_drops_all_of_it(void **state)
{
    table *t = *state;
    muster_id ranger = spawn(t, RANGER, ME);
    place(t, D, 9000, 9000);
    pick(t, IDS(ranger, D));
    click(t, B, "CTRL+SHIFT+MOUSE1");
    assert_selection(t, IDS(ranger, D, B, A, C));
    click(t, A, "CTRL+SHIFT+MOUSE1");
    assert_selection(t, IDS(ranger));
}

static void x18_shift_adds_a_hero_unless_the_bind_names_shift(void **state)
{
    table *t = *state;
    muster_id warden = spawn(t, WARDEN, ME), thane = spawn(t, THANE, ME);
    run(t, "unbind SHIFT+F1; bind ANY+F1 cmd herokey 0; bind SHIFT+F2 cmd herokey 1; select %d", A);
    add_lag(t, 1);
    press(t, "SHIFT+F1");
    click_item(t, hero_button(t, thane), "SHIFT+MOUSE1");
    assert_shown(t, IDS(A, warden, thane));
    settle(t);
    assert_selection(t, IDS(A, warden, thane));
    press(t, "SHIFT+F2");
    settle(t);
    assert_selection(t, IDS(thane));
}

static void x18_filters_keep_the_hurt_the_idle_or_half_of_each_type(void **state)
{
    table *t = *state;
    id_list rangers = spawn_many(t, RANGER, 2);
    pick(t, IDS(A, rangers.ids[0], B, rangers.ids[1]));
    run(t, "cmd filter hurt; cmd filter half");
    assert_selection(t, IDS(A, rangers.ids[0]));
    set_flags(t, B, MUSTER_UNIT_HURT, true);
    set_flags(t, C, MUSTER_UNIT_HURT | MUSTER_UNIT_BUSY, true);
    run(t, "cmd alltype; cmd filter hurt");
    assert_selection(t, IDS(B, C));
    run(t, "cmd filter idle; cmd filter other");
    assert_selection(t, IDS(B));
    assert_string_equal(last_order(t)->text, "filter other");
}

static void x20_shift_keeps_a_guessed_aim_too(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    add_lag(t, 1);
    press(t, "A");
    click(t, B, "SHIFT+MOUSE1");
    assert_string_equal(status(t).aim, "attack");
    key_event(t, "LSHIFT", MUSTER_KEY_UP);
    assert_string_equal(status(t).aim, "");
}

static void press_other_keys_before_shift_goes_up(table *t)
{
    run(t, "bind ANY+J cmd wave; select %d", A);
    press(t, "A");
    click(t, B, "SHIFT+MOUSE1");
    press(t, "SHIFT+J");
    key_event(t, "LSHIFT", MUSTER_KEY_UP);
    assert_string_equal(status(t).aim, "");
    click(t, C, "MOUSE1");
    settle(t);
    assert_selection(t, IDS(C));

    run(t, "bind SHIFT+J cmd attack");
    press(t, "A");
    click(t, B, "SHIFT+MOUSE1");
    press(t, "SHIFT+J");
    key_event(t, "LSHIFT", MUSTER_KEY_UP);
    settle(t);
    assert_string_equal(status(t).aim, "attack");
}

static void x20_shift_ends_the_aim_that_it_kept_whatever_came_between_and_no_new_one(void **state)
{
    both_ways(state, press_other_keys_before_shift_goes_up);
}

static void draw_line(table *t, const char *stroke, int32_t length, uint32_t ms)
{
    move_pointer(t, 100, 300);
    key_event(t, stroke, MUSTER_KEY_DOWN);
    for (int32_t step = 1; step <= length; step++)
        move_pointer(t, 100 + step, 300 + (step > length / 2 ? length - step : step) / 8);
    pass_time(t, ms);
}

static void assert_line(const order *given, const char *text, float end_x)
{
    muster_point points[MUSTER_MAX_PAYLOAD / sizeof(muster_point)];
    size_t count = given->payload_size / sizeof points[0];
    memcpy(points, given->payload, sizeof points);
    assert_string_equal(given->text, text);
    assert_true((given->flags & MUSTER_COMMAND_LINE) && count > 4);
    assert_near(points[0].x, 100, 0);
    assert_near(points[count - 1].x, end_x, 0);
    assert_true(points[count / 2].y > 305);
    for (size_t i = 1; i < count; i++)
        assert_in_range(points[i].x - points[i - 1].x, 1, 100);
}

static void x21_a_right_drag_orders_at_the_press_and_draws_a_line(void **state)
{
    table *t = *state;
    run(t, "bind MOUSE2 +order smart; select %d", A);
    draw_line(t, "MOUSE2", 1000, 0);
    assert_int_equal(t->me->order_count, 1);
    assert_in_range(status(t).line_count, 16, 32);
    key_event(t, "MOUSE2", MUSTER_KEY_UP);
    assert_line(last_order(t), "smart", 1100);
    assert_null(status(t).line);
    draw_line(t, "SHIFT+MOUSE2", 200, 200);
    key_event(t, "MOUSE2", MUSTER_KEY_UP);
    assert_int_equal(t->me->order_count, 3);
    assert_line(last_order(t), "smart", 300);
    assert_true(last_order(t)->flags & MUSTER_COMMAND_SHIFTED);
}

static void x21_a_line_stops_short_of_the_minimap(void **state)
{
    table *t = *state;
    const muster_frame minimap = {MUSTER_FRAME_PANEL, .flags = MUSTER_FRAME_MINIMAP, .y = 0.5F, .width = 0.8F,
                                  .height = 0.1F};
    assert_ok(muster_seat_set_layer(t->seat, 0, &(muster_layer){"minimap", 0, 0, &minimap, 1}));
    run(t, "bind MOUSE2 +order smart; select %d", A);
    draw_line(t, "MOUSE2", 400, 200);
    move_pointer(t, 600, 700);
    key_event(t, "MOUSE2", MUSTER_KEY_UP);
    assert_line(last_order(t), "smart", 500);
}

static void x21_a_short_or_quick_drag_is_a_click(void **state)
{
    table *t = *state;
    run(t, "bind MOUSE2 +order smart; select %d", A);
    draw_line(t, "MOUSE2", 30, 1000);
    key_event(t, "MOUSE2", MUSTER_KEY_UP);
    draw_line(t, "SHIFT+MOUSE2", 200, 100);
    key_event(t, "MOUSE2", MUSTER_KEY_UP);
    assert_int_equal(t->me->order_count, 2);
    assert_false((t->me->orders[0].flags | t->me->orders[1].flags) & MUSTER_COMMAND_LINE);
    assert_near(last_order(t)->target.x, 100, 0);
}

static void x21_a_line_is_for_the_units_that_it_was_begun_with(void **state)
{
    table *t = *state;
    run(t, "bind MOUSE2 +order smart; select %d; group assign 2; select %d", B, A);
    draw_line(t, "SHIFT+MOUSE2", 400, 0);
    press(t, "2");
    key_event(t, "MOUSE2", MUSTER_KEY_UP);
    assert_int_equal(t->me->order_count, 1);
    assert_int_equal(last_order(t)->leader, A);
}

static void drag_while_aiming(table *t)
{
    static const struct {
        const char *key, *button;
        size_t orders;
    } cases[] = {
        {"A", "MOUSE1", 2}, {"A", "SHIFT+MOUSE1", 1}, {"A", "MOUSE2", 1}, {"M", "MOUSE1", 1}, {"M", "SHIFT+MOUSE1", 1}};
    run(t, "bind MOUSE2 +order smart; select %d", A);
    settle(t);
    for (size_t i = 0; i < COUNT(cases); i++) {
        bool attacks = cases[i].key[0] == 'A';
        t->me->order_count = 0;
        press(t, cases[i].key);
        draw_line(t, cases[i].button, 500, 0);
        assert_true(!attacks || (status(t).line && !status(t).dragging));
        key_event(t, cases[i].button, MUSTER_KEY_UP);
        settle(t);
        assert_int_equal(t->me->order_count, cases[i].orders);
        if (attacks)
            assert_line(last_order(t), "attack", 600);
        else
            assert_int_equal(last_order(t)->payload_size, 0);
        assert_selection(t, IDS(A));
    }
}

static void x21_an_aim_that_takes_a_line_gets_one_from_either_button(void **state)
{
    both_ways(state, drag_while_aiming);
}

static void x24_a_passengers_shortcut_selects_and_centres_on_the_transport(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    board(t, hero, D);
    add_lag(t, 1);
    press(t, "F1");
    assert_shown(t, IDS(D));
    press(t, "F1");
    settle(t);
    assert_selection(t, IDS(D));
    assert_camera_on(t, D);
}

static void x24_a_recall_selects_the_transports_only_when_all_are_aboard(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    board(t, A, D);
    press(t, "1");
    assert_selection(t, IDS(B));
    board(t, B, C);
    add_lag(t, 1);
    settle(t);
    press_twice(t, "1", 10);
    assert_shown(t, IDS(D, C));
    assert_camera(t, (body_of(t, C)->x + body_of(t, D)->x) / 2, body_of(t, C)->y);
    settle(t);
    assert_selection(t, IDS(D, C));
    assert_group(t, 1, IDS(A, B));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(s13_a_card_key_completes_the_box_and_acts_on_it),
        TABLE_TEST(s13_a_press_that_began_a_box_never_becomes_a_target),
        TABLE_TEST(s13_an_order_or_a_group_key_completes_the_box_too),
        TABLE_TEST(s10_a_target_counts_though_the_next_key_comes_before_its_release),
        TABLE_TEST(x20_a_click_begun_with_shift_is_queued_though_shift_goes_up_first),
        TABLE_TEST(s13_the_first_corner_stays_on_its_ground),
        TABLE_TEST(s14_the_page_and_the_aim_outlast_any_member_but_not_the_subgroup),
        TABLE_TEST(k1_a_settings_name_alone_acts_as_set),
        TABLE_TEST(x16_toggle_flips_a_setting_and_passes_on_the_hosts),
        TABLE_TEST(k10_any_applies_to_a_stroke_with_no_bind_of_its_own),
        TABLE_TEST(k10_a_button_shows_the_bare_key_unless_that_is_taken),
        TABLE_TEST(k11_a_letter_that_the_layout_lacks_is_where_the_us_one_has_it),
        TABLE_TEST(k11_a_foreign_key_whose_us_letter_is_elsewhere_goes_by_its_place),
        TABLE_TEST(k11_a_custom_cancel_letter_ends_an_aim_and_else_is_any_buttons),
        TABLE_TEST(x17_a_card_key_acts_at_the_pointer_but_for_a_building_or_over_the_hud),
        TABLE_TEST(x17_x19_alt_and_ctrl_reach_the_host_and_ctrl_has_keys_of_its_own),
        TABLE_TEST(x18_ctrl_in_the_panel_keeps_a_type_and_with_shift_drops_it),
        TABLE_TEST(x18_ctrl_shift_in_the_world_adds_a_type_or_drops_all_of_it),
        TABLE_TEST(x18_shift_adds_a_hero_unless_the_bind_names_shift),
        TABLE_TEST(x18_filters_keep_the_hurt_the_idle_or_half_of_each_type),
        TABLE_TEST(x20_shift_keeps_a_guessed_aim_too),
        TABLE_TEST(x20_shift_ends_the_aim_that_it_kept_whatever_came_between_and_no_new_one),
        TABLE_TEST(x21_a_line_stops_short_of_the_minimap),
        TABLE_TEST(x21_a_right_drag_orders_at_the_press_and_draws_a_line),
        TABLE_TEST(x21_a_short_or_quick_drag_is_a_click),
        TABLE_TEST(x21_a_line_is_for_the_units_that_it_was_begun_with),
        TABLE_TEST(x21_an_aim_that_takes_a_line_gets_one_from_either_button),
        TABLE_TEST(x24_a_passengers_shortcut_selects_and_centres_on_the_transport),
        TABLE_TEST(x24_a_recall_selects_the_transports_only_when_all_are_aboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
