/* Selections and groups of the sizes that a host configures: rules S5 and G1. */
#include "tests/lib/monkey.h"

static void s5_a_configured_size_needs_no_other_setting(void **state)
{
    (void)state;
    muster_authority *authority = muster_authority_create(&(muster_authority_config){.max_selection = 500});
    muster_seat *seat = muster_seat_create(&(muster_seat_config){.max_selection = 500});
    muster_id ids[200];
    for (size_t i = 0; i < COUNT(ids); i++)
        assert_ok(muster_authority_report(authority, &(muster_unit){.id = ids[i] = ~i * 0x9E3779B97F4A7C15U}));
    assert_ok(muster_authority_connect(authority, 0));
    hand_across(authority, seat, 0);
    assert_ok(muster_seat_select(seat, MUSTER_SELECT_REPLACE, (muster_ids){ids, COUNT(ids)}, 0));
    assert_int_equal(muster_seat_selection(seat).count, 200);
    hand_across(authority, seat, 0);
    assert_ids(muster_authority_selection(authority, 0), ((muster_ids){ids, COUNT(ids)}));
    assert_refused(muster_authority_set_limit(authority, 501));
    assert_int_equal(muster_seat_command(seat, "set cl_selection_limit 501", 0), MUSTER_BAD_COMMAND);
    assert_contains(muster_seat_message(seat), "1 to 500");
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
}

static void s5_a_seat_that_is_smaller_than_its_authority_says_so(void **state)
{
    (void)state;
    const muster_authority_config larger[] = {{.max_selection = 500}, {.groups = 20}};
    for (size_t i = 0; i < COUNT(larger); i++) {
        muster_authority *authority = muster_authority_create(&larger[i]);
        muster_seat *seat = muster_seat_create(NULL);
        assert_ok(muster_authority_connect(authority, 0));
        muster_bytes hello = muster_authority_send(authority, 0);
        assert_int_equal(muster_seat_receive(seat, hello.data, hello.size), MUSTER_FULL);
        assert_false(muster_seat_get_status(seat).connected);
        muster_seat_destroy(seat);
        muster_authority_destroy(authority);
    }
}

static void g1_the_number_of_groups_is_configured(void **state)
{
    table *t = reshape(state, (table_shape){.groups = 20});
    make_group(t, 19, IDS(A, B));
    make_group(t, 0, IDS(C));
    assert_int_equal(attempt(t, "group 20"), MUSTER_BAD_COMMAND);
    assert_contains(muster_seat_message(t->seat), "0 to 19");
    assert_int_equal(buttons(t, "groups"), 2);
    assert_true(t->items[1].rect.y < t->items[0].rect.y);
    click_item(t, button(t, "groups", "group 19"), "MOUSE1");
    assert_selection(t, IDS(A, B));

    uint8_t saved[1024];
    muster_seat *small = muster_seat_create(NULL);
    assert_int_equal(muster_seat_import(small, saved, muster_seat_export(t->seat, saved, sizeof saved)), MUSTER_FULL);
    assert_int_equal(muster_seat_group(small, 0).count, 0);
    assert_ok(muster_seat_set_group(t->seat, 19, MUSTER_SELECT_REPLACE, NOBODY));
    assert_ok(muster_seat_import(small, saved, muster_seat_export(t->seat, saved, sizeof saved)));
    assert_ids(muster_seat_group(small, 0), IDS(C));
    muster_seat_destroy(small);
}

static size_t bytes_for(table *t, const char *stroke)
{
    size_t before = t->me->bytes_sent + t->me->bytes_received;
    pass_time(t, 600);
    press(t, stroke);
    return t->me->bytes_sent + t->me->bytes_received - before;
}

static void g4_recalling_thousands_again_costs_a_few_bytes_and_a_death_a_few_more(void **state)
{
    table_shape shape = CROWD_SHAPE;
    shape.options |= MUSTER_NO_HUD;
    table *t = reshape(state, shape);
    uint64_t seed = 1;
    random_crowd(t, &seed);
    run(t, "cmd army; group assign 1; cmd idleworker all; group assign 2; group 1; group 2");
    assert_true(muster_seat_group(t->seat, 1).count > 2000);
    assert_in_range(bytes_for(t, "1"), 1, 64);
    assert_selection(t, muster_seat_group(t->seat, 1));
    assert_in_range(bytes_for(t, "2"), 1, 64);
    set_flags(t, muster_seat_group(t->seat, 1).ids[1000], MUSTER_UNIT_DEAD, true);
    assert_in_range(bytes_for(t, "1"), 1, 96);
    assert_selection(t, muster_seat_living(t->seat, 1));
}

static void x4_g11_a_whole_large_group_goes_and_another_is_born_in_one_tick(void **state)
{
    enum {
        SIZE = 6000
    };
    (void)state;
    muster_authority *authority =
        muster_authority_create(&(muster_authority_config){.max_units = SIZE, .max_selection = SIZE});
    muster_seat *seat = muster_seat_create(&(muster_seat_config){.max_selection = SIZE});
    assert_ok(muster_authority_set_limit(authority, SIZE));
    for (muster_id id = 1; id <= SIZE; id++)
        assert_ok(muster_authority_report(authority, &(muster_unit){.id = id}));
    assert_ok(muster_authority_connect(authority, 0));
    hand_across(authority, seat, 0);
    assert_ok(muster_seat_command(seat, "select 1; group auto 1", 0));
    hand_across(authority, seat, 0);
    for (muster_id id = 1; id <= SIZE; id++)
        muster_authority_remove(authority, id);
    for (muster_id id = 1; id <= SIZE; id++)
        assert_ok(muster_authority_report(authority, &(muster_unit){.id = id << 40}));
    assert_ok(muster_authority_update(authority, 0));
    hand_across(authority, seat, 0);
    muster_ids living = muster_seat_living(seat, 1);
    assert_int_equal(living.count, SIZE);
    assert_int_equal(living.ids[0], (muster_id)1 << 40);
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(s5_a_configured_size_needs_no_other_setting),
        cmocka_unit_test(s5_a_seat_that_is_smaller_than_its_authority_says_so),
        TABLE_TEST(g1_the_number_of_groups_is_configured),
        TABLE_TEST(g4_recalling_thousands_again_costs_a_few_bytes_and_a_death_a_few_more),
        cmocka_unit_test(x4_g11_a_whole_large_group_goes_and_another_is_born_in_one_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
