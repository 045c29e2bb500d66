/* The library's promises to a host: limits, bad arguments, damaged bytes, saving, and no allocation. */
#include "tests/lib/monkey.h"
#include "tests/lib/tamper.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The sanitizer's, and absent without it. */
int __sanitizer_install_malloc_and_free_hooks( // NOLINT(bugprone-reserved-identifier)
    void (*on_malloc)(const volatile void *, size_t), void (*on_free)(const volatile void *)) __attribute__((weak));

static size_t allocations; /* the hooks take no context */

static void count_allocation(const volatile void *memory, size_t size)
{
    (void)memory;
    (void)size;
    allocations++;
}

static void ignore_release(const volatile void *memory)
{
    (void)memory;
}

static void nothing_is_allocated_after_creation(void **state)
{
    table *t = *state;
    uint8_t saved[1 << 15];
    uint64_t seed = 7;
    if (__sanitizer_install_malloc_and_free_hooks)
        __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_release);
    else
        skip();
    random_world(t, &seed, 90);
    for (int step = 0; step < 500; step++) {
        random_change(t, &seed);
        random_input(t, &seed);
        seat_digest(t);
    }
    run(t, "bindlist; set");
    assert_ok(
        muster_authority_restore(t->authority, saved, muster_authority_snapshot(t->authority, saved, sizeof saved)));
    assert_ok(
        muster_authority_import(t->authority, 9, saved, muster_authority_export(t->authority, saved, sizeof saved)));
    assert_ok(muster_seat_import(t->seat, saved, muster_seat_export(t->seat, saved, sizeof saved)));
    new_map(t);
    assert_int_equal(allocations, 0);
}

static void a_host_needs_no_config_callbacks_binds_or_hud(void **state)
{
    (void)state;
    muster_authority *authority = muster_authority_create(NULL);
    muster_seat *seat = muster_seat_create(NULL);
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = UINT64_MAX, .owner = 15}));
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 2, .owner = 15, .flags = MUSTER_UNIT_HERO}));
    assert_ok(muster_authority_connect(authority, 15));
    assert_ok(muster_authority_update(authority, 0));
    hand_across(authority, seat, 15);
    assert_int_equal(muster_seat_get_status(seat).player, 15);
    assert_ok(
        muster_seat_command(seat, "select 18446744073709551615; group assign 1; cmd herokey 0; cmd herokey 0", 0));
    assert_ok(muster_seat_command(seat, "+select; -select; order smart; group 1; group 1", 0));
    while (muster_seat_get_status(seat).pending)
        hand_across(authority, seat, 15);
    assert_ids(muster_authority_selection(authority, 15), IDS(UINT64_MAX));
    assert_true(muster_seat_draw(seat, NULL, 0) >= 2);
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
    muster_seat_destroy(NULL);
    muster_authority_destroy(NULL);
}

static void a_config_out_of_range_creates_nothing(void **state)
{
    (void)state;
    const muster_authority_config authorities[] = {{.players = MUSTER_MAX_PLAYERS + 1},
                                                   {.max_units = UINT32_MAX},
                                                   {.max_heroes = UINT32_MAX},
                                                   {.max_frames = UINT32_MAX},
                                                   {.max_notices = UINT32_MAX},
                                                   {.reserved[3] = 1},
                                                   {.max_selection = UINT32_MAX},
                                                   {.groups = MUSTER_MAX_GROUPS + 1},
                                                   {.options = 1U << 31},
                                                   {.hero_bar_x = NAN}};
    const muster_seat_config seats[] = {{.max_heroes = UINT32_MAX},
                                        {.max_frames = UINT32_MAX},
                                        {.max_on_screen = UINT32_MAX},
                                        {.cluster_range = -1},
                                        {.group_bar_x = NAN},
                                        {.group_bar_x = 2},
                                        {.group_bar_y = -2},
                                        {.group_bar_y = 2},
                                        {.reserved[0] = 1},
                                        {.max_selection = UINT32_MAX},
                                        {.groups = MUSTER_MAX_GROUPS + 1},
                                        {.max_sightings = UINT32_MAX},
                                        {.double_tap_ms = UINT32_MAX}};
    for (size_t i = 0; i < COUNT(authorities); i++)
        if (muster_authority_create(&authorities[i]))
            fail_msg("authority %zu was created", i);
    for (size_t i = 0; i < COUNT(seats); i++)
        if (muster_seat_create(&seats[i]))
            fail_msg("seat %zu was created", i);
}

static void being_full_is_a_named_error_that_removal_mends(void **state)
{
    (void)state;
    muster_authority *authority = muster_authority_create(&(muster_authority_config){.max_units = 3, .max_heroes = 1});
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 1, .flags = MUSTER_UNIT_HERO}));
    assert_int_equal(muster_authority_report(authority, &(muster_unit){.id = 2, .flags = MUSTER_UNIT_HERO}),
                     MUSTER_FULL);
    assert_false(muster_authority_controls(authority, 0, 2));
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 2}));
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 3}));
    assert_int_equal(muster_authority_report(authority, &(muster_unit){.id = 4}), MUSTER_FULL);
    assert_int_equal(muster_authority_report(authority, &(muster_unit){.id = 3, .flags = MUSTER_UNIT_HERO}),
                     MUSTER_FULL);
    muster_authority_remove(authority, 1);
    muster_authority_remove(authority, 1);
    muster_authority_remove(authority, 0);
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 4, .flags = MUSTER_UNIT_HERO}));
    assert_ids(muster_authority_heroes(authority, 0), IDS(4));
    muster_authority_destroy(authority);
}

static void overflowing_notices_are_reported_and_the_match_goes_on(void **state)
{
    table *t = *state;
    t->mid_tick = true;
    muster_id changeling = A;
    for (int i = 0; i < TABLE_UNITS; i++)
        changeling = replace_unit(t, changeling, GUARD);
    muster_id hero = spawn(t, WARDEN, ME);
    assert_int_equal(muster_authority_update(t->authority, (uint32_t)t->now_ms), MUSTER_FULL);
    exchange(t);
    end_tick(t);
    assert_heroes(t, IDS(hero));
}

static void a_seat_whose_server_is_silent_refuses_input_and_recovers(void **state)
{
    table *t = *state;
    muster_result result = MUSTER_OK;
    make_group(t, 1, IDS(C));
    for (int i = 0; i < 100000 && result == MUSTER_OK; i++)
        result = muster_seat_select(t->seat, MUSTER_SELECT_REPLACE, IDS(A), input_time(t));
    assert_int_equal(result, MUSTER_FULL);
    const char *const lines[] = {"group assign 1", "group 1",     "group auto 1", "view 1",
                                 "hotkey S",       "order smart", "cmd stop"};
    for (size_t i = 0; i < COUNT(lines); i++)
        assert_int_equal(attempt(t, lines[i]), MUSTER_FULL);
    uint8_t saved[1024];
    assert_int_equal(muster_seat_import(t->seat, saved, muster_seat_export(t->seat, saved, sizeof saved)), MUSTER_FULL);
    assert_true(muster_seat_message(t->seat)[0]);
    assert_group(t, 1, IDS(C));
    assert_int_equal(attempt(t, "set cl_selection_limit 2"), MUSTER_FULL);
    assert_string_equal(muster_seat_setting(t->seat, "cl_selection_limit").text, "24");
    exchange(t);
    pick(t, IDS(B, C, D));
    assert_selection(t, IDS(B, C, D));
}

static void the_bind_table_has_stated_limits(void **state)
{
    table *t = *state;
    char text[MUSTER_COMMAND_SIZE + 1] = "";
    memset(text, 'x', MUSTER_COMMAND_SIZE);
    assert_int_not_equal(muster_seat_bind(t->seat, stroke_of("J"), text), MUSTER_OK);
    assert_int_not_equal(muster_seat_command(t->seat, text, 0), MUSTER_OK);
    assert_refused(muster_seat_bind(t->seat, (muster_stroke){MUSTER_KEY_LIMIT, 0}, "x"));
    assert_refused(muster_seat_bind(t->seat, (muster_stroke){MUSTER_KEY_A, MUSTER_ANY | MUSTER_CTRL}, "x"));
    assert_null(muster_seat_bound(t->seat, (muster_stroke){UINT16_MAX, UINT16_MAX}));
    run(t, "unbindall");
    size_t bound = 0;
    for (uint16_t i = 0; i < 8 * MUSTER_KEY_LIMIT; i++)
        bound += muster_seat_bind(t->seat, (muster_stroke){i / 8, i % 8}, text + 1) == MUSTER_OK;
    assert_int_equal(bound, 512);
    assert_int_not_equal(attempt(t, "bind PAD_A x"), MUSTER_OK);
    assert_contains(muster_seat_message(t->seat), "512");
    run(t, "bindlist; bind A changed; unbind B; bind PAD_A x");
}

static void bad_arguments_to_the_authority_change_nothing(void **state)
{
    table *t = *state;
    muster_authority *authority = t->authority;
    const uint32_t nobody = TABLE_PLAYERS;
    pick(t, IDS(A));
    uint64_t before = authority_digest(t);
    assert_refused(muster_authority_report(authority, &(muster_unit){.id = 0}));
    assert_refused(muster_authority_report(authority, &(muster_unit){.id = A, .owner = nobody}));
    assert_refused(muster_authority_report(authority, &(muster_unit){.id = A, .reserved[3] = 1}));
    assert_refused(muster_authority_report(authority, &(muster_unit){.id = A, .flags = MUSTER_UNIT_HURT << 1}));
    assert_refused(muster_authority_new_map(authority, 0));
    assert_refused(muster_authority_connect(authority, nobody));
    assert_refused(muster_authority_disconnect(authority, nobody));
    assert_refused(muster_authority_share(authority, nobody, ME, true));
    assert_refused(muster_authority_share(authority, ME, nobody, true));
    assert_refused(muster_authority_reserve_heroes(authority, 65));
    assert_refused(muster_authority_set_cinematic(authority, nobody, true));
    assert_refused(muster_authority_receive(authority, nobody, "", 1));
    assert_int_equal(muster_authority_receive(authority, ENEMY, "", 1), MUSTER_NOT_CONNECTED);
    assert_int_equal(muster_authority_receive(authority, ME, NULL, 0), MUSTER_BAD_MESSAGE);
    assert_refused(muster_authority_receive(authority, ME, NULL, 1));
    assert_int_equal(muster_authority_receive(authority, ME, t->items, MUSTER_MAX_REQUEST + 1), MUSTER_BAD_MESSAGE);
    assert_refused(muster_authority_select(authority, nobody, MUSTER_SELECT_ADD, IDS(B)));
    assert_refused(muster_authority_select(authority, ME, 4, IDS(B)));
    assert_refused(muster_authority_select(authority, ME, MUSTER_SELECT_ADD, (muster_ids){NULL, 1}));
    assert_refused(muster_authority_focus(authority, nobody, (muster_target){0}));
    assert_refused(muster_authority_focus(authority, ME, (muster_target){0, NAN, 0}));
    assert_refused(muster_authority_aim(authority, nobody, "x", false));
    assert_refused(muster_authority_aim(authority, ME, "a\nb", false));
    assert_refused(muster_authority_alert(authority, nobody, 0, 0));
    assert_refused(muster_authority_alert(authority, ME, 0, INFINITY));
    assert_refused(muster_authority_set_layer(authority, nobody, 0, NULL));
    assert_ok(muster_authority_share(authority, ME, ME, false));
    assert_false(muster_authority_controls(authority, nobody, A));
    assert_int_equal(muster_authority_send(authority, nobody).size + muster_authority_send(authority, ENEMY).size, 0);
    assert_int_equal(
        muster_authority_selection(authority, nobody).count + muster_authority_panel(authority, nobody).count +
            muster_authority_subgroup(authority, nobody).count + muster_authority_heroes(authority, nobody).count +
            muster_authority_idle_count(authority, nobody) + muster_authority_next_idle(authority, nobody),
        0);
    end_tick(t);
    assert_int_equal(authority_digest(t), before);
}

static void bad_arguments_to_the_seat_change_nothing(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    uint64_t before = seat_digest(t);
    assert_refused(muster_seat_select(t->seat, 4, IDS(B), 0));
    assert_refused(muster_seat_select(t->seat, MUSTER_SELECT_ADD, (muster_ids){NULL, 1}, 0));
    assert_refused(muster_seat_click(t->seat, 4, IDS(B), (muster_target){0}, false, 0));
    assert_refused(muster_seat_click(t->seat, MUSTER_SELECT_ADD, IDS(B), (muster_target){0, NAN, 0}, false, 0));
    assert_refused(muster_seat_order(t->seat, NULL, (muster_target){0}, false, 0));
    assert_refused(muster_seat_order(t->seat, "a\nb", (muster_target){0}, false, 0));
    assert_refused(muster_seat_order(t->seat, "go", (muster_target){0, NAN, 0}, false, 0));
    assert_ok(muster_seat_receive(t->seat, NULL, 0));
    assert_refused(muster_seat_receive(t->seat, NULL, 1));
    assert_refused(muster_seat_import(t->seat, NULL, 1));
    assert_refused(muster_seat_command(t->seat, NULL, 0));
    assert_int_equal(muster_seat_import(t->seat, NULL, 0), MUSTER_BAD_MESSAGE);
    muster_seat_camera_moved(t->seat, NAN, 0);
    assert_ok(muster_seat_select(t->seat, MUSTER_SELECT_TOGGLE, NOBODY, 0));
    assert_ok(muster_seat_select(t->seat, MUSTER_SELECT_ADD, IDS(0), 0));
    exchange(t);
    assert_int_equal(seat_digest(t), before);
    drag(t, (muster_rect){INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX}, "MOUSE1");
    muster_seat_set_pointer(t->seat, INT32_MIN, INT32_MIN);
    key_event(t, "MOUSE1", MUSTER_KEY_DOWN);
    muster_seat_set_pointer(t->seat, INT32_MAX, INT32_MAX);
    key_event(t, "MOUSE1", MUSTER_KEY_UP);
    assert_selection(t, IDS(A, B, C, D));
}

static void every_result_has_a_phrase_of_its_own(void **state)
{
    (void)state;
    for (int result = MUSTER_OK; result <= MUSTER_GAP; result++)
        assert_string_not_equal(muster_result_text(result), muster_result_text(result + 1));
}

static void an_imported_authority_goes_on_as_the_exported_one(void **state)
{
    table *t = *state;
    uint8_t saved[1 << 14];
    uint64_t seed = 3;
    random_world(t, &seed, 60);
    set_limit(t, 12);
    run(t, "cmd idleworker; cmd idlebuilding; cmd army; cmd subgroup next");
    uint64_t before = authority_digest(t);
    size_t size = muster_authority_export(t->authority, NULL, 0);
    memset(saved, 0xAA, sizeof saved);
    assert_int_equal(muster_authority_export(t->authority, saved, size - 1), size);
    assert_int_equal(saved[0], 0xAA);
    assert_int_equal(muster_authority_export(t->authority, saved, size), size);
    for (size_t cut = 0; cut < size; cut += 7)
        assert_int_equal(muster_authority_import(t->authority, 3, saved, cut), MUSTER_BAD_MESSAGE);
    assert_refused(muster_authority_import(t->authority, 0, saved, size));
    assert_refused(muster_authority_import(t->authority, 3, NULL, size));
    assert_int_equal(authority_digest(t), before);
    assert_ok(muster_authority_new_map(t->authority, 2));
    assert_ok(muster_authority_import(t->authority, 3, saved, size));
    end_tick(t);
    assert_int_equal(authority_digest(t), before);
    assert_shown(t, muster_authority_selection(t->authority, ME));
    assert_true(buttons(t, "card") > 0);
}

static void s8_a_new_map_or_an_import_asks_for_the_layers_that_it_emptied(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    uint32_t refreshes = t->me->refreshes;
    size_t size = muster_authority_export(t->authority, saved, sizeof saved);
    assert_ok(muster_authority_new_map(t->authority, 2));
    serve(t);
    assert_int_equal(t->me->refreshes, refreshes + 1);
    assert_ok(muster_authority_import(t->authority, 3, saved, size));
    serve(t);
    assert_int_equal(t->me->refreshes, refreshes + 2);
}

static void the_subgroup_outlasts_a_removal_and_can_be_passed_back(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    pick(t, IDS(hero, A, B));
    muster_ids subgroup = muster_authority_subgroup(t->authority, ME);
    muster_authority_remove(t->authority, hero);
    assert_ids(subgroup, IDS(hero));
    assert_ok(muster_authority_select(t->authority, ME, MUSTER_SELECT_REMOVE, subgroup));
    assert_confirmed(t, IDS(A, B));
}

static void an_export_that_is_too_large_or_too_new_is_named_so(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    size_t size = muster_authority_export(t->authority, saved, sizeof saved), newer = 0;
    muster_authority *small = muster_authority_create(&(muster_authority_config){.players = 4, .max_units = 3});
    assert_int_equal(muster_authority_import(small, 1, saved, size), MUSTER_FULL);
    for (size_t at = 0; at < 8; at++) {
        saved[at]++;
        newer += muster_authority_import(small, 1, saved, size) == MUSTER_NEWER_VERSION;
        saved[at]--;
    }
    assert_true(newer > 0);
    muster_authority_destroy(small);
}

static void tamper_often(table *t, size_t (*tamper)(table *t, muster_bytes recipe))
{
    uint64_t seed = 1;
    size_t refused = 0;
    for (int run = 0; run < 120; run++) {
        uint8_t recipe[160];
        for (size_t i = 0; i < sizeof recipe; i++)
            recipe[i] = (uint8_t)roll(&seed, 256);
        refused += tamper(t, (muster_bytes){recipe, sizeof recipe});
    }
    assert_true(refused > 50);
}

static void a_damaged_request_changes_nothing_and_never_touches_another_player(void **state)
{
    table *t = *state;
    tamper_often(t, tamper_with_requests);
}

static void a_damaged_answer_changes_nothing(void **state)
{
    table *t = *state;
    tamper_often(t, tamper_with_answers);
}

static void a_damaged_export_changes_nothing(void **state)
{
    table *t = *state;
    tamper_often(t, tamper_with_exports);
}

static void a_forged_snapshot_is_refused_or_safe(void **state)
{
    table *t = *state;
    tamper_often(t, tamper_with_snapshots);
}

static void damaged_messages_about_large_selections_and_observers_change_nothing(void **state)
{
    table *t = reshape(state, TAMPER_SHAPE);
    tamper_often(t, tamper_with_requests);
    tamper_often(t, tamper_with_answers);
}

static void reports_in_one_call_go_on_past_a_failure(void **state)
{
    table *t = *state;
    muster_unit workers[100];
    for (size_t i = 0; i < COUNT(workers); i++)
        workers[i] = (muster_unit){.id = 1000 + i, .flags = MUSTER_UNIT_WORKER};
    assert_ok(muster_authority_report_many(t->authority, workers, COUNT(workers)));
    for (size_t i = 0; i < COUNT(workers); i += 2)
        workers[i].flags |= MUSTER_UNIT_BUSY;
    workers[0].id = 0;
    assert_refused(muster_authority_report_many(t->authority, workers, COUNT(workers)));
    assert_refused(muster_authority_report_many(t->authority, NULL, 1));
    assert_ok(muster_authority_report_many(t->authority, NULL, 0));
    end_tick(t);
    assert_idle(t, 51);
}

static void ids_of_every_length_cross_the_link(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    for (int bits = 0; bits < 64; bits++) {
        for (muster_id id = (UINT64_C(1) << bits) - 1; id <= UINT64_C(1) << bits; id++) {
            assert_ok(muster_seat_order(t->seat, "smart", (muster_target){.unit = id}, false, 0));
            exchange(t);
            assert_int_equal(last_order(t)->target.unit, id);
            /* This one ends its message, where fewer bytes are left to read ahead. */
            t->me->last[MUSTER_EVENT_REFUSED].target.unit = 0;
            pick(t, IDS(id > D ? id : D + 1));
            assert_int_equal(t->me->last[MUSTER_EVENT_REFUSED].target.unit, id > D ? id : D + 1);
        }
    }
}

static void a_request_waits_for_the_host_to_take_the_last_command(void **state)
{
    table *t = *state;
    assert_ok(attempt(t, "cmd first; cmd second"));
    muster_bytes bytes = muster_seat_send(t->seat);
    assert_ok(muster_authority_receive(t->authority, ME, bytes.data, bytes.size));
    bytes = muster_seat_send(t->seat);
    assert_int_equal(muster_authority_receive(t->authority, ME, bytes.data, bytes.size), MUSTER_FULL);
    serve(t);
    assert_ok(muster_authority_receive(t->authority, ME, bytes.data, bytes.size));
    assert_int_equal(muster_authority_receive(t->authority, ME, bytes.data, bytes.size), MUSTER_STALE);
    end_tick(t);
    assert_int_equal(t->me->order_count, 2);
}

static void a_client_that_asks_without_end_is_refused_until_it_is_answered(void **state)
{
    table *t = *state;
    enum {
        NUMBER_AT = 2
    };
    uint8_t request[MUSTER_MAX_REQUEST + 4];
    spawn_many(t, WORKER, 2);
    assert_ok(attempt(t, "cmd idleworker"));
    muster_bytes genuine = muster_seat_send(t->seat);
    memcpy(request, genuine.data, NUMBER_AT);
    memcpy(request + NUMBER_AT + 3, genuine.data + NUMBER_AT + 1, genuine.size - NUMBER_AT - 1);
    muster_result result = MUSTER_OK;
    for (uint32_t number = genuine.data[NUMBER_AT]; result == MUSTER_OK; number++) {
        memcpy(request + NUMBER_AT, (uint8_t[]){number | 0x80, number >> 7 | 0x80, number >> 14}, 3);
        result = muster_authority_receive(t->authority, ME, request, genuine.size + 2);
        serve(t);
    }
    assert_int_equal(result, MUSTER_FULL);
    assert_true(muster_authority_send(t->authority, ME).size > 0);
    assert_ok(muster_authority_receive(t->authority, ME, request, genuine.size + 2));
}

static void a_seat_that_was_not_greeted_takes_nothing_and_one_in_another_slot_starts_afresh(void **state)
{
    table *t = *state;
    make_group(t, 1, IDS(A));
    muster_seat_disconnect(t->seat);
    assert_ok(muster_authority_select(t->authority, ME, MUSTER_SELECT_REPLACE, IDS(B)));
    muster_bytes bytes = muster_authority_send(t->authority, ME);
    assert_int_equal(muster_seat_receive(t->seat, bytes.data, bytes.size), MUSTER_NOT_CONNECTED);
    assert_ok(muster_authority_connect(t->authority, ALLY));
    hand_across(t->authority, t->seat, ALLY);
    assert_group(t, 1, NOBODY);
}

static void an_export_fits_an_authority_with_fewer_players_only_if_their_units_do(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    muster_authority *small = muster_authority_create(&(muster_authority_config){.players = 1, .max_heroes = 1});
    spawn(t, WARDEN, ME);
    assert_ok(muster_authority_import(small, 1, saved, muster_authority_export(t->authority, saved, sizeof saved)));
    muster_id second = spawn(t, WARDEN, ME);
    size_t size = muster_authority_export(t->authority, saved, sizeof saved);
    assert_int_equal(muster_authority_import(small, 1, saved, size), MUSTER_FULL);
    remove_unit(t, second);
    give(t, A, ALLY);
    size = muster_authority_export(t->authority, saved, sizeof saved);
    assert_int_equal(muster_authority_import(small, 1, saved, size), MUSTER_FULL);
    assert_true(muster_authority_controls(small, ME, A));
    muster_authority_destroy(small);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(nothing_is_allocated_after_creation),
        cmocka_unit_test(a_host_needs_no_config_callbacks_binds_or_hud),
        cmocka_unit_test(a_config_out_of_range_creates_nothing),
        cmocka_unit_test(being_full_is_a_named_error_that_removal_mends),
        TABLE_TEST(overflowing_notices_are_reported_and_the_match_goes_on),
        TABLE_TEST(a_seat_whose_server_is_silent_refuses_input_and_recovers),
        TABLE_TEST(the_bind_table_has_stated_limits),
        TABLE_TEST(bad_arguments_to_the_authority_change_nothing),
        TABLE_TEST(bad_arguments_to_the_seat_change_nothing),
        cmocka_unit_test(every_result_has_a_phrase_of_its_own),
        TABLE_TEST(an_imported_authority_goes_on_as_the_exported_one),
        TABLE_TEST(s8_a_new_map_or_an_import_asks_for_the_layers_that_it_emptied),
        TABLE_TEST(the_subgroup_outlasts_a_removal_and_can_be_passed_back),
        TABLE_TEST(an_export_that_is_too_large_or_too_new_is_named_so),
        TABLE_TEST(a_damaged_request_changes_nothing_and_never_touches_another_player),
        TABLE_TEST(a_damaged_answer_changes_nothing),
        TABLE_TEST(a_damaged_export_changes_nothing),
        TABLE_TEST(a_forged_snapshot_is_refused_or_safe),
        TABLE_TEST(damaged_messages_about_large_selections_and_observers_change_nothing),
        TABLE_TEST(reports_in_one_call_go_on_past_a_failure),
        TABLE_TEST(ids_of_every_length_cross_the_link),
        TABLE_TEST(a_request_waits_for_the_host_to_take_the_last_command),
        TABLE_TEST(a_client_that_asks_without_end_is_refused_until_it_is_answered),
        TABLE_TEST(a_seat_that_was_not_greeted_takes_nothing_and_one_in_another_slot_starts_afresh),
        TABLE_TEST(an_export_fits_an_authority_with_fewer_players_only_if_their_units_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
