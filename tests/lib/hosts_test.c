/* What lets any kind of host adopt the library: pushes, a UI of its own, policy and payloads. */
#include "tests/lib/monkey.h"

#include <math.h>
#include <stdio.h>

static const table_shape pushing = {.options = MUSTER_PUSHED_FOG};

static void g5_a_double_tap_gives_a_focus_with_no_sightings(void **state)
{
    (void)state;
    muster_authority *authority = muster_authority_create(NULL);
    muster_seat *seat = muster_seat_create(NULL);
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 7}));
    assert_ok(muster_authority_connect(authority, 0));
    hand_across(authority, seat, 0);
    assert_ok(muster_seat_command(seat, "select 7; group assign 3; group 3; group 3", 0));
    hand_across(authority, seat, 0);
    muster_event event = {0};
    while (muster_seat_poll(seat, &event) && event.kind != MUSTER_EVENT_FOCUS)
        continue;
    assert_ids(IDS(event.kind, event.target.unit, event.control, event.number),
               IDS(MUSTER_EVENT_FOCUS, 7, MUSTER_CONTROL_GROUP_FOCUS, 3));
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
}

static void h4_a_seat_with_no_sightings_and_no_hud_knows_which_heroes_are_dead(void **state)
{
    (void)state;
    muster_authority *authority = muster_authority_create(&(muster_authority_config){.options = MUSTER_NO_HUD});
    muster_seat *seat = muster_seat_create(&(muster_seat_config){.options = MUSTER_NO_HUD});
    muster_unit hero = {.id = 7, .flags = MUSTER_UNIT_HERO};
    assert_ok(muster_authority_report_many(authority, (const muster_unit[]){hero, {.id = 8}}, 2));
    assert_ok(muster_authority_connect(authority, 0));
    hand_across(authority, seat, 0);
    assert_ok(muster_seat_command(seat, "select 7 8; group assign 3", 0));
    hand_across(authority, seat, 0);
    hero.flags |= MUSTER_UNIT_DEAD | MUSTER_UNIT_REVIVABLE;
    assert_ok(muster_authority_report(authority, &hero));
    hand_across(authority, seat, 0);
    assert_ok(muster_seat_command(seat, "group 3; group 3", 0));
    assert_ids(muster_seat_selection(seat), IDS(8));
    assert_ids(muster_seat_living(seat, 3), IDS(8));
    muster_event event = {0};
    while (muster_seat_poll(seat, &event) && event.kind != MUSTER_EVENT_FOCUS)
        continue;
    assert_ids(IDS(event.kind, event.target.unit), IDS(MUSTER_EVENT_FOCUS, 8));
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 7, .flags = MUSTER_UNIT_HERO}));
    hand_across(authority, seat, 0);
    assert_ids(muster_seat_living(seat, 3), IDS(7, 8));
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
}

static void x13_an_export_has_a_bookmark_that_waits_behind_an_answer(void **state)
{
    table *t = *state;
    muster_seat_camera_moved(t->seat, 30, 40);
    add_lag(t, 1);
    run(t, "select %d; view save 1", A);
    uint8_t bytes[4096];
    size_t size = muster_seat_export(t->seat, bytes, sizeof bytes);
    pass_time(t, ROUND_TRIP_MS);
    uint8_t settled[sizeof bytes];
    assert_int_equal(muster_seat_export(t->seat, settled, sizeof settled), size);
    assert_memory_equal(bytes, settled, size);
}

static void g5_h3_s9_the_double_taps_time_is_the_hosts(void **state)
{
    table *t = reshape(state, (table_shape){.double_tap_ms = 200});
    muster_id hero = spawn(t, WARDEN, ME);
    make_group(t, 1, IDS(A));
    press_twice(t, "1", 201);
    press_twice(t, "F1", 201);
    assert_camera_away(t);
    click(t, B, "MOUSE1");
    pass_time(t, 201);
    click(t, B, "MOUSE1");
    assert_selection(t, IDS(B));
    press_twice(t, "1", 200);
    assert_camera_on(t, A);
    press_twice(t, "F1", 200);
    assert_camera_on(t, hero);
}

static void g7_a_unit_that_lives_again_is_recalled_again(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A, B));
    set_flags(t, A, MUSTER_UNIT_DEAD, true);
    press(t, "1");
    assert_selection(t, IDS(B));
    set_flags(t, A, MUSTER_UNIT_DEAD, false);
    press(t, "1");
    assert_selection(t, IDS(A, B));
}

static void s3_the_host_says_which_classes_go_together(void **state)
{
    table *t = *state;
    muster_id hall = spawn(t, HALL, ME), barracks = spawn(t, BARRACKS, ME);
    facts(t, hall)->selection_class = MUSTER_CLASS_MOBILE;
    facts(t, D)->selection_class = 3;
    report(t, hall);
    report(t, D);
    set_flags(t, C, MUSTER_UNIT_SOLITARY, true);
    add_lag(t, 1);
    drag_over(t, A, barracks, "MOUSE1");
    assert_shown(t, IDS(A, B, hall));
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(A, B, hall));
    script_select(t, MUSTER_SELECT_REPLACE, IDS(D, barracks));
    assert_confirmed(t, IDS(barracks));
    script_select(t, MUSTER_SELECT_REPLACE, IDS(C, A));
    assert_confirmed(t, IDS(C));
    assert_refused(muster_authority_report(t->authority, &(muster_unit){.id = A, .selection_class = 256}));
}

static void s2_s9_a_host_with_no_callbacks_has_the_fog_the_pointer_and_the_camera(void **state)
{
    table *t = reshape(state, pushing);
    muster_id enemy = spawn(t, GUARD, ENEMY);
    drag_over(t, A, C, "MOUSE1");
    press(t, "CTRL+1");
    click(t, enemy, "MOUSE2");
    assert_int_equal(last_order(t)->target.unit, enemy);
    assert_near(last_order(t)->target.x, body_of(t, enemy)->x, 1);
    click(t, enemy, "MOUSE1");
    assert_selection(t, IDS(enemy));
    set_fog(t, enemy, true);
    assert_selection(t, NOBODY);
    press_twice(t, "1", 10);
    assert_camera_on(t, B);
    place(t, D, body_of(t, A)->x, body_of(t, A)->y + 5);
    click(t, A, "MOUSE1");
    assert_selection(t, IDS(D));
    assert_int_equal(t->fog_questions, 0);
}

static void s2_a_new_unit_does_not_inherit_the_sight_of_a_removed_one(void **state)
{
    table *t = reshape(state, pushing);
    muster_authority_remove(t->authority, spawn(t, GUARD, ENEMY));
    assert_ok(muster_authority_report(t->authority, &(muster_unit){.id = 99, .owner = ENEMY}));
    assert_ok(muster_authority_select(t->authority, ME, MUSTER_SELECT_REPLACE, IDS(99)));
    assert_confirmed(t, NOBODY);
    assert_ok(muster_authority_reveal(t->authority, ME, MUSTER_SELECT_ADD, IDS(99, 12345)));
    assert_ok(muster_authority_select(t->authority, ME, MUSTER_SELECT_REPLACE, IDS(99)));
    assert_confirmed(t, IDS(99));
    assert_ok(muster_authority_reveal(t->authority, ME, MUSTER_SELECT_REMOVE, IDS(99)));
    assert_ok(muster_authority_update(t->authority, 0));
    assert_confirmed(t, NOBODY);
}

static void sightings_are_added_and_removed_and_bad_ones_change_nothing(void **state)
{
    table *t = reshape(state, (table_shape){.units = 5, .options = MUSTER_PUSHED_FOG});
    const muster_sighting alive[2] = {{0}}, bad[] = {{.flags = MUSTER_UNIT_DEAD}, {.x = NAN}};
    make_group(t, 1, IDS(A, B, C));
    assert_ok(muster_seat_sight(t->seat, MUSTER_SELECT_REMOVE, IDS(A, 77), NULL));
    assert_int_equal(button(t, "groups", "group 1")->frame.badge, 3);
    exchange(t);
    assert_int_equal(button(t, "groups", "group 1")->frame.badge, 2);
    assert_ok(muster_seat_sight(t->seat, MUSTER_SELECT_ADD, IDS(A, B), alive));
    assert_int_equal(muster_seat_sight(t->seat, MUSTER_SELECT_ADD, IDS(50, 51), alive), MUSTER_FULL);
    assert_refused(muster_seat_sight(t->seat, MUSTER_SELECT_ADD, IDS(A, B), bad));
    assert_refused(muster_seat_sight(t->seat, MUSTER_SELECT_ADD, IDS(0), alive));
    assert_refused(muster_seat_sight(t->seat, MUSTER_SELECT_REPLACE, IDS(A), NULL));
    assert_ids(muster_seat_living(t->seat, 1), IDS(A, B, C));
    assert_sound(muster_seat_check(t->seat));
}

static void pushes_need_the_config_that_asks_for_them(void **state)
{
    table *t = *state;
    assert_refused(muster_seat_sight(t->seat, MUSTER_SELECT_REPLACE, NOBODY, NULL));
    assert_refused(muster_authority_reveal(t->authority, ME, MUSTER_SELECT_REPLACE, NOBODY));
}

static void s6_s10_s11_a_seat_with_no_hud_tells_all_that_a_ui_needs(void **state)
{
    table *t = reshape(state, (table_shape){.options = MUSTER_NO_HUD | MUSTER_PUSHED_FOG});
    muster_id ranger = spawn(t, RANGER, ME), thane = spawn(t, THANE, ME), warden = spawn(t, WARDEN, ME);
    spawn_many(t, WORKER, 2);
    assert_ids(muster_seat_heroes(t->seat), IDS(warden, thane));
    assert_int_equal(status(t).idle_count, 2);
    add_lag(t, 1);
    make_group(t, 1, IDS(A, ranger, B, thane));
    assert_ids(muster_seat_panel(t->seat), IDS(thane, ranger, A, B));
    assert_ids(muster_seat_subgroup(t->seat), IDS(thane));
    run(t, "cmd subgroup previous");
    pass_time(t, ROUND_TRIP_MS);
    assert_ids(muster_seat_subgroup(t->seat), IDS(A, B));
    run(t, "cmd herokey add 0");
    assert_ids(muster_seat_panel(t->seat), IDS(warden, thane, ranger, A, B));
    assert_ids(muster_seat_subgroup(t->seat), IDS(A, B));
    press(t, "F2");
    assert_shown(t, IDS(thane));
    set_flags(t, thane, MUSTER_UNIT_DEAD, true);
    remove_unit(t, A);
    pass_time(t, ROUND_TRIP_MS);
    assert_ids(muster_seat_living(t->seat, 1), IDS(ranger, B));
    assert_int_equal(muster_seat_draw(t->seat, NULL, 0), 0);
    assert_int_equal(muster_seat_set_layer(t->seat, 0, &(muster_layer){.frames = &(muster_frame){0}, .count = 1}),
                     MUSTER_FULL);
}

static void g2_a_group_is_set_directly_in_turn_with_the_input(void **state)
{
    table *t = *state;
    add_lag(t, 1);
    run(t, "select %d; group assign 1", A);
    size_t requests = t->me->requests;
    muster_seat_set_typing(t->seat, true);
    assert_ok(muster_seat_set_group(t->seat, 1, MUSTER_SELECT_ADD, IDS(C, 0, B, C)));
    assert_ok(muster_seat_set_group(t->seat, 1, MUSTER_SELECT_TOGGLE, IDS(B)));
    assert_refused(muster_seat_set_group(t->seat, MUSTER_GROUP_COUNT, MUSTER_SELECT_ADD, IDS(B)));
    muster_seat_set_typing(t->seat, false);
    exchange(t);
    assert_int_equal(t->me->requests, requests);
    assert_group(t, 1, IDS(A, C));
    press(t, "1");
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, IDS(A, C));
}

static void l2_the_shortcut_layer_can_be_moved_or_left_out(void **state)
{
    table *t = reshape(state, (table_shape){.options = MUSTER_NO_SHORTCUTS});
    muster_id hero = spawn(t, WARDEN, ME);
    press(t, "F1");
    assert_selection(t, IDS(hero));
    assert_int_equal(buttons(t, "shortcuts"), 0);
    assert_true(buttons(t, "card") > 0);

    muster_authority *authority = muster_authority_create(&(muster_authority_config){
        .hero_bar_x = 0.3F, .hero_bar_y = 0.5F, .idle_button_x = 0.7F, .idle_button_y = 0.1F, .heroes_in_a_column = 1});
    for (muster_id id = 1; id <= 3; id++)
        assert_ok(muster_authority_report(authority,
                                          &(muster_unit){id, .flags = id < 3 ? MUSTER_UNIT_HERO : MUSTER_UNIT_WORKER}));
    assert_ok(muster_authority_connect(authority, ME));
    hand_across(authority, t->seat, ME);
    const float expected[][2] = {{0.3F, 0.5F}, {0.34F, 0.5F}, {0.7F, 0.1F}};
    assert_int_equal(buttons(t, "shortcuts"), COUNT(expected));
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_near(t->items[i].frame.x, expected[i][0], 0.0001);
        assert_near(t->items[i].frame.y, expected[i][1], 0.0001);
    }
    muster_authority_destroy(authority);
}

static void h10_buttons_are_reserved_for_one_player_and_saved(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    muster_id mine = spawn(t, THANE, ME), theirs = spawn(t, WARDEN, ALLY);
    share(t, ALLY, ME, true);
    share(t, ME, ALLY, true);
    assert_ok(muster_authority_reserve_player_heroes(t->authority, ME, 3));
    assert_ok(
        muster_authority_import(t->authority, 2, saved, muster_authority_export(t->authority, saved, sizeof saved)));
    end_tick(t);
    assert_heroes(t, IDS(mine, theirs));
    sit(t, ALLY);
    press(t, "F2");
    assert_selection(t, IDS(mine));
}

static void an_order_and_an_aimed_click_carry_the_hosts_payload(void **state)
{
    table *t = *state;
    uint8_t payload[MUSTER_MAX_PAYLOAD + 1] = {0, 255, '"', [MUSTER_MAX_PAYLOAD - 1] = 9};
    char text[MUSTER_COMMAND_SIZE] = {0};
    pick(t, IDS(A));
    assert_refused(muster_seat_set_payload(t->seat, payload, sizeof payload));
    assert_ok(muster_seat_set_payload(t->seat, payload, MUSTER_MAX_PAYLOAD));
    assert_ok(muster_seat_order(t->seat, memset(text, 'x', sizeof text - 1), (muster_target){0}, false, 0));
    assert_ok(muster_seat_set_payload(t->seat, "north", 5));
    exchange(t);
    assert_int_equal(last_order(t)->payload_size, MUSTER_MAX_PAYLOAD);
    assert_memory_equal(last_order(t)->payload, payload, MUSTER_MAX_PAYLOAD);
    press(t, "M");
    click(t, B, "MOUSE1");
    assert_string_equal((const char *)last_order(t)->payload, "north");
    press(t, "S");
    assert_int_equal(last_order(t)->payload_size, 0);
}

static void k1_quoted_words_in_cmd_text_keep_their_quotes(void **state)
{
    table *t = *state;
    run(t, "cmd name \"a b\" \"c\" d \"\" \"\\\"\"");
    assert_string_equal(last_order(t)->text, "name \"a b\" \"c\" d \"\" \"\\\"\"");
    run(t, "bind J cmd say \"hi\"; bind K \"cmd say \\\"a;b\\\"\"");
    press(t, "J");
    assert_string_equal(last_order(t)->text, "say \"hi\"");
    press(t, "K");
    assert_string_equal(last_order(t)->text, "say \"a;b\"");
    run(t, "cmd \"one whole text\"");
    assert_string_equal(last_order(t)->text, "one whole text");
}

static void k2_every_key_has_a_constant_of_its_name(void **state)
{
    (void)state;
    char line[256], name[32];
    size_t constants = 0, named = 0;
    FILE *header = fopen(SOURCE_FOLDER "/include/muster/keys.h", "r");
    assert_non_null(header);
    for (unsigned code = 0; fgets(line, sizeof line, header);) {
        code++;
        if (sscanf(line, " MUSTER_KEY_%31[A-Z0-9_] = %i", name, (int *)&code) < 1 || strcmp(name, "LIMIT") == 0) {
            code--;
            continue;
        }
        assert_int_equal(stroke_of(strncmp(name, "WHEEL", 5) ? name
                                   : name[6] == 'U'          ? "MWHEELUP"
                                                             : "MWHEELDOWN")
                             .key,
                         code);
        constants++;
    }
    fclose(header);
    for (muster_key key = 0; key < MUSTER_KEY_LIMIT; key++)
        named += muster_stroke_name((muster_stroke){key, 0}).text[0] != '\0';
    assert_int_equal(constants, named);
    assert_int_equal(muster_version(), MUSTER_VERSION);
    assert_ids(IDS(muster_typo_distance("Gruop", "group"), muster_typo_distance("go", "group")), IDS(1, UINT32_MAX));
}

static muster_result fill_layer(muster_authority *authority, uint32_t player, uint32_t index, size_t text_length)
{
    static muster_frame frames[256];
    char text[MUSTER_TEXT_SIZE] = {0};
    memset(text, 'x', text_length);
    for (size_t i = 0; i < COUNT(frames); i++)
        frames[i] = (muster_frame){.kind = MUSTER_FRAME_TEXT, .text = text, .tooltip = text, .badge = index};
    return muster_authority_set_layer(authority, player, index,
                                      &(muster_layer){.frames = frames, .count = COUNT(frames)});
}

static void layers_share_their_room_and_say_when_it_is_full(void **state)
{
    (void)state;
    muster_authority *authority = muster_authority_create(NULL);
    muster_seat *seat = muster_seat_create(NULL);
    assert_ok(muster_authority_connect(authority, 0));
    for (uint32_t index = 0; index < MUSTER_LAYER_COUNT; index++)
        assert_ok(fill_layer(authority, 0, index, 500));
    hand_across(authority, seat, 0);
    assert_int_equal(muster_seat_draw(seat, NULL, 0), 1 + 256 * MUSTER_LAYER_COUNT);
    assert_int_equal(fill_layer(authority, 1, 0, 500), MUSTER_FULL);
    assert_ok(fill_layer(authority, 0, 3, 10));
    assert_ok(fill_layer(authority, 1, 0, 500));
    assert_sound(muster_authority_check(authority));
    muster_authority_destroy(authority);

    authority = muster_authority_create(&(muster_authority_config){.players = 3, .max_frames = 256});
    for (uint32_t i = 0; i < 3 * MUSTER_LAYER_COUNT; i++)
        assert_ok(fill_layer(authority, i % 3, i / 3, MUSTER_TEXT_SIZE - 1));
    muster_authority_destroy(authority);
    muster_seat_destroy(seat);
}

static void a_layer_can_be_made_of_the_texts_that_the_seat_gave(void **state)
{
    table *t = *state;
    muster_frame frames[2] = {{MUSTER_FRAME_BUTTON, .text = "first", .command = "one"}};
    assert_ok(muster_seat_set_layer(t->seat, 0, &(muster_layer){"mine", .frames = frames, .count = 1}));
    frames[1] = button(t, "mine", "one")->frame;
    frames[0].text = "a text that is long enough to make the layer grow, and so to move whatever lies behind it";
    assert_ok(muster_seat_set_layer(t->seat, 0, &(muster_layer){t->items[0].layer, .frames = frames, .count = 2}));
    assert_int_equal(buttons(t, "mine"), 2);
    assert_string_equal(t->items[1].frame.text, "first");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(g5_a_double_tap_gives_a_focus_with_no_sightings),
        cmocka_unit_test(h4_a_seat_with_no_sightings_and_no_hud_knows_which_heroes_are_dead),
        TABLE_TEST(x13_an_export_has_a_bookmark_that_waits_behind_an_answer),
        TABLE_TEST(g5_h3_s9_the_double_taps_time_is_the_hosts),
        TABLE_TEST(g7_a_unit_that_lives_again_is_recalled_again),
        TABLE_TEST(s3_the_host_says_which_classes_go_together),
        TABLE_TEST(s2_s9_a_host_with_no_callbacks_has_the_fog_the_pointer_and_the_camera),
        TABLE_TEST(s2_a_new_unit_does_not_inherit_the_sight_of_a_removed_one),
        TABLE_TEST(sightings_are_added_and_removed_and_bad_ones_change_nothing),
        TABLE_TEST(pushes_need_the_config_that_asks_for_them),
        TABLE_TEST(s6_s10_s11_a_seat_with_no_hud_tells_all_that_a_ui_needs),
        TABLE_TEST(g2_a_group_is_set_directly_in_turn_with_the_input),
        TABLE_TEST(l2_the_shortcut_layer_can_be_moved_or_left_out),
        TABLE_TEST(h10_buttons_are_reserved_for_one_player_and_saved),
        TABLE_TEST(an_order_and_an_aimed_click_carry_the_hosts_payload),
        TABLE_TEST(k1_quoted_words_in_cmd_text_keep_their_quotes),
        cmocka_unit_test(k2_every_key_has_a_constant_of_its_name),
        cmocka_unit_test(layers_share_their_room_and_say_when_it_is_full),
        TABLE_TEST(a_layer_can_be_made_of_the_texts_that_the_seat_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
