/* Rules L1 to L7, and HUD layers as a general mechanism. */
#include "tests/lib/table.h"

#include <math.h>

#define assert_rect(rect, left, top, wide, high)                                                                       \
    (assert_near((rect).x, left, 1), assert_near((rect).y, top, 1), assert_near((rect).width, wide, 1),                \
     assert_near((rect).height, high, 1))
#define assert_updates(t, count, change)                                                                               \
    do {                                                                                                               \
        uint32_t updates = status(t).shortcut_updates;                                                                 \
        change;                                                                                                        \
        assert_int_equal(status(t).shortcut_updates - updates, count);                                                 \
    } while (0)

static muster_frame box(muster_frame_kind kind, float x, float y, const char *command)
{
    return (muster_frame){.kind = kind, .x = x, .y = y, .width = 0.05F, .height = 0.05F, .command = command};
}

static void lay_out(table *t, const muster_frame *frames, size_t count, uint32_t flags)
{
    assert_ok(
        muster_authority_set_layer(t->authority, ME, LAYER_SPARE, &(muster_layer){"spare", flags, 1, frames, count}));
    end_tick(t);
}

static void l1_shortcuts_are_plain_buttons_under_a_root_whatever_is_selected(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    pick(t, IDS(spawn(t, GUARD, ENEMY)));
    assert_int_equal(buttons(t, "shortcuts"), 2);
    assert_string_equal(t->items[0].frame.command, "herobutton 5");
    assert_string_equal(t->items[0].frame.alias, "herokey 0");
    assert_int_equal(t->items[0].frame.unit, hero);
    assert_int_not_equal(t->items[0].frame.parent, 0);
    assert_contains(t->items[1].frame.command, "idleworker");
}

static void l1_the_seat_predicts_from_any_frame_without_reading_its_command(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_BUTTON, 0.4F, 0.3F, "champion");
    frame.flags = MUSTER_FRAME_SELECTS;
    frame.alias = "favourite 1";
    frame.unit = C;
    lay_out(t, &frame, 1, 0);
    add_lag(t, 1);
    run(t, "cmd favourite 1");
    assert_shown(t, IDS(C));
    pass_time(t, ROUND_TRIP_MS);
    assert_selection(t, NOBODY);
}

static void l1_a_servers_button_runs_nothing_on_the_client(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_BUTTON, 0.4F, 0.3F, "x; unbindall; quit");
    lay_out(t, &frame, 1, 0);
    click_item(t, button(t, "spare", "x"), "MOUSE1");
    assert_string_equal(last_order(t)->text, "x; unbindall; quit");
    assert_string_equal(t->me->commands, "");
    assert_non_null(muster_seat_bound(t->seat, stroke_of("1")));
}

static void l2_buttons_stand_where_the_contract_says(void **state)
{
    table *t = *state;
    id_list heroes = spawn_many(t, WARDEN, 9);
    spawn(t, WORKER, ME);
    assert_ok(muster_seat_set_window(t->seat, 1600, 1200));
    assert_rect(hero_button(t, heroes.ids[0])->rect, 12, 70, 68, 68);
    assert_rect(hero_button(t, heroes.ids[7])->rect, 12, 70 + 7 * 92, 68, 68);
    assert_rect(button(t, "shortcuts", "idleworker")->rect, 16, 829, 68, 68);
    muster_rect wrapped = hero_button(t, heroes.ids[8])->rect;
    assert_int_equal(wrapped.y, 70);
    assert_true(wrapped.x >= 12 + 68);
}

static void l3_buttons_keep_to_the_left_edge_while_the_rest_is_centred(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(A));
    assert_ok(muster_seat_set_window(t->seat, 2560, 1080));
    assert_rect(hero_button(t, hero)->rect, 11, 63, 61, 61);
    assert_rect(button(t, "card", "move")->rect, 560 + 0.62 * 1800, 900, 63, 63);
    assert_ok(muster_seat_set_window(t->seat, 400, 600));
    assert_true(button(t, "card", "attack")->rect.x + button(t, "card", "attack")->rect.width <= 400);
    assert_int_equal(muster_seat_set_window(t->seat, 0, 600), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_seat_set_window(t->seat, 800, -1), MUSTER_BAD_ARGUMENT);
}

static void l3_a_wide_root_lets_children_keep_to_the_right_edge(void **state)
{
    table *t = *state;
    muster_frame frames[] = {{MUSTER_FRAME_ROOT, 0, MUSTER_FRAME_WIDE, 0, 0, 0.8F, 0.6F},
                             {MUSTER_FRAME_BUTTON, 1, MUSTER_FRAME_FROM_RIGHT, 0.01F, 0.1F, 0.05F, 0.05F},
                             {MUSTER_FRAME_BUTTON, 2, 0, -0.01F, 0.06F, 0.05F, 0.05F}};
    lay_out(t, frames, COUNT(frames), 0);
    assert_int_equal(buttons(t, "spare"), 2);
    assert_rect(t->items[0].rect, 1280 - 72, 120, 60, 60);
    assert_rect(t->items[1].rect, 1280 - 84, 192, 60, 60);
}

static void l4_a_cinematic_hides_every_layer_but_its_own(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_BUTTON, 0.4F, 0.3F, "skip");
    make_group(t, 1, IDS(spawn(t, WARDEN, ME)));
    lay_out(t, &frame, 1, MUSTER_LAYER_CINEMATIC);
    size_t shown = muster_seat_draw(t->seat, NULL, 0);
    assert_updates(t, 0, set_cinematic(t, true));
    assert_int_equal(muster_seat_draw(t->seat, NULL, 0), 1);
    assert_false(muster_seat_covers(t->seat, 20, 60));
    set_cinematic(t, false);
    assert_int_equal(muster_seat_draw(t->seat, NULL, 0), shown);
}

static void l5_with_nothing_changed_nothing_is_sent_or_asked(void **state)
{
    table *t = *state;
    pick(t, IDS(spawn(t, WARDEN, ME), spawn(t, WORKER, ME)));
    size_t received = t->me->bytes_received;
    uint32_t refreshes = t->me->refreshes;
    for (size_t i = 0; i < t->world.count; i++)
        report(t, t->world.units[i].id);
    share(t, ALLY, ME, false);
    set_limit(t, 24);
    reserve_heroes(t, 0);
    set_cinematic(t, false);
    pass_time(t, 1000);
    assert_int_equal(t->me->bytes_received, received);
    assert_int_equal(t->me->refreshes, refreshes);
    assert_int_equal(t->fog_questions, 0);
}

static void l5_each_change_reaches_the_layer_on_its_tick(void **state)
{
    table *t = *state;
    const uint32_t states[] = {MUSTER_UNIT_DEAD, MUSTER_UNIT_TRAINING, MUSTER_UNIT_HIDDEN};
    muster_id hero = 0, worker = 0;
    assert_updates(t, 1, hero = spawn(t, WARDEN, ME));
    assert_updates(t, 1, worker = spawn(t, WORKER, ME));
    for (size_t i = 0; i < 2 * COUNT(states); i++) {
        assert_updates(t, 1, set_flags(t, hero, states[i / 2], i % 2 == 0));
        assert_updates(t, 1, set_flags(t, worker, states[i / 2], i % 2 == 0));
    }
    facts(t, hero)->skill_points++;
    assert_updates(t, 1, report(t, hero));
    assert_updates(t, 1, hit(t, hero, 0));
    assert_updates(t, 1, set_flags(t, A, MUSTER_UNIT_WORKER, true));
    assert_updates(t, 1, press(t, "F8"));
    assert_updates(t, 1, set_flags(t, A, MUSTER_UNIT_BUSY, true));
    assert_updates(t, 1, remove_unit(t, worker));
    sit(t, ALLY);
    assert_updates(t, 1, give(t, hero, ALLY));
    sit(t, ME);
    assert_heroes(t, NOBODY);
    assert_updates(t, 1, share(t, ALLY, ME, true));
    assert_updates(t, 1, remove_unit(t, hero));
}

static void l6_bystanders_cause_no_update_in_life_or_death(void **state)
{
    table *t = *state;
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    const muster_id bystanders[] = {A, spawn(t, HALL, ME), spawn(t, WARDEN, ENEMY), spawn(t, WORKER, ALLY)};
    for (size_t i = 0; i < COUNT(bystanders); i++) {
        assert_updates(t, 0, hit(t, bystanders[i], 100));
        assert_updates(t, 0, set_flags(t, bystanders[i], MUSTER_UNIT_BUSY, true));
        assert_updates(t, 0, set_flags(t, bystanders[i], MUSTER_UNIT_DEAD, true));
        assert_updates(t, 0, remove_unit(t, bystanders[i]));
    }
    assert_updates(t, 0, spawn(t, GUARD, ME));
}

static void l7_changes_within_a_tick_share_one_update(void **state)
{
    table *t = *state;
    assert_updates(t, 1, spawn_many(t, WARDEN, 5));
    muster_id worker = spawn(t, WORKER, ME);
    t->mid_tick = true;
    set_flags(t, worker, MUSTER_UNIT_BUSY, true);
    set_flags(t, worker, MUSTER_UNIT_BUSY, false);
    assert_updates(t, 0, end_tick(t));
}

static void l7_a_hit_costs_at_most_16_bytes(void **state)
{
    table *t = *state;
    id_list heroes = spawn_many(t, WARDEN, 7);
    t->now_ms = 3 * 60 * 60 * 1000;
    size_t received = t->me->bytes_received;
    uint32_t counted = status(t).shortcut_bytes;
    facts(t, heroes.ids[6])->mana /= 2;
    hit(t, heroes.ids[6], 100);
    assert_in_range(t->me->bytes_received - received, 1, 16);
    assert_in_range(status(t).shortcut_bytes - counted, 1, t->me->bytes_received - received);
}

static void l7_only_the_difference_of_a_hosts_layer_is_sent(void **state)
{
    table *t = *state;
    muster_frame frames[40];
    for (size_t i = 0; i < COUNT(frames); i++)
        frames[i] = box(MUSTER_FRAME_BUTTON, 0.01F * (float)i, 0.3F, "a rather long command");
    lay_out(t, frames, COUNT(frames), 0);
    size_t received = t->me->bytes_received;
    lay_out(t, frames, COUNT(frames), 0);
    assert_int_equal(t->me->bytes_received, received);
    frames[30].badge = 2;
    lay_out(t, frames, COUNT(frames), 0);
    assert_in_range(t->me->bytes_received - received, 1, 16);
    lay_out(t, frames, 10, 0);
    frames[30].command = NULL;
    lay_out(t, frames, 31, 0);
    assert_int_equal(buttons(t, "spare"), 31);
    assert_int_equal(t->items[30].frame.badge, 2);
    assert_string_equal(t->items[30].frame.command, "");
}

static void every_field_of_a_frame_reaches_the_seat(void **state)
{
    table *t = *state;
    muster_frame sent = {MUSTER_FRAME_BUTTON,
                         0,
                         MUSTER_FRAME_HOST << 6,
                         -0.25F,
                         0.125F,
                         3,
                         0.5F,
                         11,
                         UINT32_MAX,
                         13,
                         "two\nlines",
                         "tip",
                         "go",
                         "also",
                         UINT64_MAX,
                         14,
                         'Z',
                         12,
                         0.25F,
                         0.5F,
                         0.75F,
                         15,
                         16,
                         17};
    lay_out(t, &sent, 1, 0);
    const muster_frame *got = &button(t, "spare", "go")->frame;
    assert_ids(IDS(got->flags, got->style, got->image, got->color, got->unit, got->badge, got->hotkey, got->slot,
                   got->alert_until_ms, got->progress_start_ms, got->progress_end_ms),
               IDS(sent.flags, 11, UINT32_MAX, 13, UINT64_MAX, 14, 'Z', 12, 15, 16, 17));
    const float numbers[][2] = {{got->x, -0.25F},     {got->y, 0.125F},  {got->width, 3},   {got->height, 0.5F},
                                {got->health, 0.25F}, {got->mana, 0.5F}, {got->fill, 0.75F}};
    for (size_t i = 0; i < COUNT(numbers); i++)
        assert_near(numbers[i][0], numbers[i][1], 0.0001);
    assert_string_equal(got->text, "two\nlines");
    assert_string_equal(got->tooltip, "tip");
    assert_string_equal(got->alias, "also");
}

static void long_text_is_cut_between_characters(void **state)
{
    table *t = *state;
    char text[2 * MUSTER_TEXT_SIZE + 1] = "";
    for (size_t i = 0; i < MUSTER_TEXT_SIZE; i++)
        memcpy(text + 2 * i, "\xC3\xA9", 3);
    muster_frame frame = box(MUSTER_FRAME_BUTTON, 0, 0, "go");
    frame.text = frame.tooltip = text;
    lay_out(t, &frame, 1, 0);
    assert_int_equal(strlen(button(t, "spare", "go")->frame.text), MUSTER_TEXT_SIZE - 2);
}

static void a_bad_layer_is_refused_whole(void **state)
{
    table *t = *state;
    char long_command[MUSTER_BUTTON_COMMAND_SIZE + 1] = "";
    memset(long_command, 'x', MUSTER_BUTTON_COMMAND_SIZE);
    const muster_frame bad[] = {{.kind = 99},
                                {.parent = 2},
                                {.reserved[7] = 1},
                                {.flags = MUSTER_FRAME_CTRL << 1},
                                {.flags = 1U << 31},
                                {.x = NAN},
                                {.y = -4},
                                {.width = 4},
                                {.hotkey = 200},
                                {.height = INFINITY},
                                {.command = long_command},
                                {.alias = long_command},
                                {.command = "a\nb"}};
    muster_frame frames[TABLE_FRAMES + 1] = {box(MUSTER_FRAME_BUTTON, 0, 0, "old")};
    lay_out(t, frames, 1, 0);
    uint64_t before = seat_digest(t);
    frames[0].command = "new";
    for (size_t i = 0; i < COUNT(bad); i++) {
        frames[1] = bad[i];
        muster_layer layer = {"spare", 0, 0, frames, 2};
        if (muster_authority_set_layer(t->authority, ME, LAYER_SPARE, &layer) != MUSTER_BAD_ARGUMENT)
            fail_msg("bad frame %zu was taken", i);
        assert_int_equal(muster_seat_set_layer(t->seat, 0, &layer), MUSTER_BAD_ARGUMENT);
    }
    frames[1] = frames[0];
    muster_layer fine = {"spare", 0, 0, frames, 1}, crowded = {"spare", 0, 0, frames, COUNT(frames)};
    assert_int_equal(muster_authority_set_layer(t->authority, ME, 0, &crowded), MUSTER_FULL);
    assert_int_equal(muster_authority_set_layer(t->authority, ME, MUSTER_LAYER_COUNT, &fine), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_seat_set_layer(t->seat, MUSTER_LAYER_COUNT, &fine), MUSTER_BAD_ARGUMENT);
    const muster_layer headings[] = {{"x", .count = 1}, {"x", 4, 0, frames, 1}, {"x", 0, 0, frames, 1, {1}}};
    for (size_t i = 0; i < COUNT(headings); i++)
        assert_int_equal(muster_seat_set_layer(t->seat, 0, &headings[i]), MUSTER_BAD_ARGUMENT);
    end_tick(t);
    assert_int_equal(seat_digest(t), before);
}

static void panels_and_buttons_keep_the_pointer_from_the_world(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_IMAGE, 0.05F, 0.08F, NULL);
    lay_out(t, &frame, 1, 0);
    assert_false(muster_seat_covers(t->seat, 250, 120));
    frame.kind = MUSTER_FRAME_PANEL;
    lay_out(t, &frame, 1, 0);
    assert_true(muster_seat_covers(t->seat, 250, 120));
    pick(t, IDS(D));
    click(t, A, "MOUSE1");
    click(t, A, "MOUSE2");
    assert_selection(t, IDS(D));
    assert_int_equal(t->me->order_count, 0);
}

static void a_button_acts_on_release_over_it_and_the_deepest_wins(void **state)
{
    table *t = *state;
    muster_frame under = box(MUSTER_FRAME_BUTTON, 0.4F, 0.3F, "under"),
                 over = box(MUSTER_FRAME_BUTTON, 0.4F, 0.3F, "over");
    lay_out(t, &under, 1, 0);
    assert_ok(muster_seat_set_layer(t->seat, 3, &(muster_layer){"local", 0, 2, &over, 1}));
    muster_seat_set_pointer(t->seat, 660, 380);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    assert_true(button(t, "local", "over")->hovered && button(t, "local", "over")->pressed);
    assert_false(button(t, "spare", "under")->hovered);
    muster_seat_set_pointer(t->seat, 100, 100);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_string_equal(t->me->commands, "");
    click_at(t, 660, 380, "MOUSE1");
    assert_string_equal(t->me->commands, "over|");
    over.flags = MUSTER_FRAME_DISABLED;
    under.flags = MUSTER_FRAME_DISABLED;
    assert_ok(muster_seat_set_layer(t->seat, 3, &(muster_layer){"local", 0, 2, &over, 1}));
    click_at(t, 660, 380, "MOUSE1");
    assert_string_equal(t->me->commands, "over|");
    assert_ok(muster_seat_set_layer(t->seat, 3, &(muster_layer){"local", 0, -2, &over, 1}));
    lay_out(t, &under, 1, 0);
    click_at(t, 660, 380, "MOUSE1");
    assert_string_equal(last_order(t)->text, "under");
}

static void the_minimap_looks_orders_and_targets(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_PANEL, 0.05F, 0.08F, NULL);
    frame.flags = MUSTER_FRAME_MINIMAP;
    assert_ok(muster_seat_set_layer(t->seat, 0, &(muster_layer){"minimap", 0, 0, &frame, 1}));
    pick(t, IDS(D));
    drag(t, (muster_rect){230, 110, 20, 10}, "MOUSE1");
    assert_camera(t, 250, 120);
    drag(t, (muster_rect){250, 120, 400, 0}, "MOUSE1");
    assert_camera(t, 250, 120);
    click(t, A, "MOUSE2");
    assert_int_equal(last_order(t)->target.unit, 0);
    assert_near(last_order(t)->target.x, 250, 0);
    press(t, "A");
    click_at(t, 240, 130, "MOUSE1");
    assert_string_equal(last_order(t)->text, "attack");
    assert_camera(t, 250, 120);
    assert_selection(t, IDS(D));
}

static void a_frame_with_a_tooltip_is_hovered_except_during_a_drag(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_IMAGE, 0.7F, 0.3F, NULL);
    frame.flags = MUSTER_FRAME_FROM_RIGHT;
    frame.tooltip = "Armour";
    lay_out(t, &frame, 1, 0);
    muster_seat_set_pointer(t->seat, 250, 400);
    size_t count = muster_seat_draw(t->seat, t->items, TABLE_ITEMS);
    assert_rect(t->items[count - 1].rect, 220, 360, 60, 60);
    assert_true(t->items[count - 1].hovered);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, 230, 380);
    muster_seat_draw(t->seat, t->items, TABLE_ITEMS);
    assert_false(t->items[count - 1].hovered);
}

static void a_release_over_another_button_presses_neither(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    muster_rect stop = button(t, "card", "stop")->rect;
    muster_seat_set_pointer(t->seat, stop.x + 5, stop.y + 5);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, stop.x + 55, stop.y + 5);
    assert_true(button(t, "card", "attack")->hovered && !button(t, "card", "attack")->pressed);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_int_equal(t->me->events[MUSTER_EVENT_BUTTON], 0);
}

static void a_portrait_that_is_no_button_is_still_a_target(void **state)
{
    table *t = *state;
    muster_frame frame = box(MUSTER_FRAME_IMAGE, 0.4F, 0.3F, NULL);
    frame.flags = MUSTER_FRAME_TARGETS;
    frame.unit = C;
    lay_out(t, &frame, 1, 0);
    pick(t, IDS(A));
    click_at(t, 660, 380, "MOUSE1");
    assert_int_equal(t->me->order_count, 0);
    press(t, "A");
    click_at(t, 660, 380, "MOUSE1");
    assert_int_equal(last_order(t)->target.unit, C);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(l1_shortcuts_are_plain_buttons_under_a_root_whatever_is_selected),
        TABLE_TEST(l1_the_seat_predicts_from_any_frame_without_reading_its_command),
        TABLE_TEST(l1_a_servers_button_runs_nothing_on_the_client),
        TABLE_TEST(l2_buttons_stand_where_the_contract_says),
        TABLE_TEST(l3_buttons_keep_to_the_left_edge_while_the_rest_is_centred),
        TABLE_TEST(l3_a_wide_root_lets_children_keep_to_the_right_edge),
        TABLE_TEST(l4_a_cinematic_hides_every_layer_but_its_own),
        TABLE_TEST(l5_with_nothing_changed_nothing_is_sent_or_asked),
        TABLE_TEST(l5_each_change_reaches_the_layer_on_its_tick),
        TABLE_TEST(l6_bystanders_cause_no_update_in_life_or_death),
        TABLE_TEST(l7_changes_within_a_tick_share_one_update),
        TABLE_TEST(l7_a_hit_costs_at_most_16_bytes),
        TABLE_TEST(l7_only_the_difference_of_a_hosts_layer_is_sent),
        TABLE_TEST(every_field_of_a_frame_reaches_the_seat),
        TABLE_TEST(long_text_is_cut_between_characters),
        TABLE_TEST(a_bad_layer_is_refused_whole),
        TABLE_TEST(panels_and_buttons_keep_the_pointer_from_the_world),
        TABLE_TEST(a_button_acts_on_release_over_it_and_the_deepest_wins),
        TABLE_TEST(the_minimap_looks_orders_and_targets),
        TABLE_TEST(a_frame_with_a_tooltip_is_hovered_except_during_a_drag),
        TABLE_TEST(a_release_over_another_button_presses_neither),
        TABLE_TEST(a_portrait_that_is_no_button_is_still_a_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
