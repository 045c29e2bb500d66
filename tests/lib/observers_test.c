/* Rule X25, and a seat that listens to a recording. */
#include "tests/lib/monkey.h"

#include <stdlib.h>

static void seat_an_observer(table *t, uint32_t whom)
{
    sit(t, NEUTRAL);
    observe(t, NEUTRAL, whom);
}

static void x25_an_observer_selects_groups_and_centres_on_anyones_units(void **state)
{
    table *t = *state;
    muster_id enemy = spawn(t, GUARD, ENEMY);
    set_fog(t, enemy, true);
    seat_an_observer(t, MUSTER_EVERYONE);
    drag_over(t, D, enemy, "MOUSE1");
    assert_selection(t, IDS(D, enemy));
    press(t, "CTRL+1");
    muster_id heir = replace_unit(t, enemy, LANCER);
    remove_unit(t, D);
    pick(t, IDS(A));
    press_twice(t, "1", 10);
    assert_selection(t, IDS(heir));
    assert_camera_on(t, heir);
    pick(t, IDS(A, B));
    observe(t, NEUTRAL, MUSTER_NOBODY);
    assert_selection(t, IDS(A));
}

static void x25_an_observer_orders_none(void **state)
{
    table *t = *state;
    muster_id own = spawn(t, GUARD, NEUTRAL);
    seat_an_observer(t, MUSTER_EVERYONE);
    pick(t, IDS(A, own));
    assert_false(muster_authority_controls(t->authority, NEUTRAL, A) ||
                 muster_authority_controls(t->authority, NEUTRAL, own));
    click(t, B, "MOUSE2");
    run(t, "cmd attack");
    assert_string_equal(status(t).aim, "");
    assert_int_equal(t->me->order_count + t->me->events[MUSTER_EVENT_ORDER], 0);
    run(t, "cmd stop");
    assert_int_equal(last_order(t)->flags, MUSTER_COMMAND_OBSERVER);
}

static void x25_a_follower_sees_the_players_selection_groups_heroes_and_idle_count(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    id_list workers = spawn_many(t, WORKER, 2);
    make_group(t, 1, IDS(A, B));
    seat_an_observer(t, MUSTER_EVERYONE);
    make_group(t, 2, IDS(D));
    observe(t, NEUTRAL, ME);
    assert_selection(t, IDS(A, B));
    assert_group(t, 1, IDS(A, B));
    assert_group(t, 2, NOBODY);
    assert_heroes(t, IDS(hero));
    assert_idle(t, 2);

    sit(t, ME);
    make_group(t, 3, IDS(C, hero));
    press(t, "TAB");
    set_flags(t, workers.ids[0], MUSTER_UNIT_BUSY, true);
    hit(t, hero, 1);
    sit(t, NEUTRAL);
    assert_group(t, 3, IDS(C, hero));
    assert_ids(muster_seat_subgroup(t->seat), IDS(C));
    assert_idle(t, 1);
    assert_true(hero_button(t, hero)->alert);

    press_twice(t, "1", 10);
    press(t, "CTRL+3");
    assert_selection(t, IDS(A, B));
    assert_group(t, 3, IDS(C, hero));
    assert_ids(muster_authority_selection(t->authority, ME), IDS(C, hero));
    observe(t, NEUTRAL, MUSTER_EVERYONE);
    assert_heroes(t, NOBODY);
    press(t, "2");
    assert_selection(t, IDS(D));
}

static void x25_g2_a_player_whom_nobody_follows_any_more_sends_nothing_for_an_edit(void **state)
{
    table *t = *state;
    seat_an_observer(t, ME);
    observe(t, NEUTRAL, ALLY);
    sit(t, ME);
    pick(t, IDS(A));
    size_t requests = t->me->requests;
    press(t, "CTRL+1");
    pass_time(t, 100);
    assert_int_equal(t->me->requests, requests);
}

static void x25_nobody_follows_an_observer(void **state)
{
    table *t = *state;
    seat_an_observer(t, ALLY);
    assert_int_equal(muster_authority_observe(t->authority, ME, NEUTRAL), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_authority_observe(t->authority, ME, ME), MUSTER_BAD_ARGUMENT);
    assert_int_equal(muster_authority_observe(t->authority, ME, TABLE_PLAYERS), MUSTER_BAD_ARGUMENT);
    observe(t, ALLY, ME);
    assert_int_equal(status(t).observes, MUSTER_EVERYONE);
}

static void x25_a_follower_keeps_up_with_random_play_under_lag(void **state)
{
    table *t = *state;
    uint64_t seed = 5;
    random_world(t, &seed, 40);
    seat_an_observer(t, ME);
    muster_seat *follower = t->seat;
    sit(t, ME);
    add_lag(t, seed);
    for (int round = 0; round < 40; round++) {
        for (int step = 0; step < 6; step++)
            (step % 3 ? random_input : random_change)(t, &seed);
        pass_time(t, 2 * ROUND_TRIP_MS);
        assert_ids(muster_seat_heroes(follower), muster_seat_heroes(t->seat));
        assert_int_equal(muster_seat_get_status(follower).idle_count, status(t).idle_count);
        for (uint32_t number = 1; number <= 3; number++) {
            muster_ids seen = muster_seat_group(follower, number), members = muster_seat_group(t->seat, number);
            for (size_t i = 0; i < members.count; i++) {
                const muster_unit *member = oracle_find(&t->world, members.ids[i]);
                assert_true(ids_contain(seen, members.ids[i]) || !member || oracle_is_gone(member));
            }
            for (size_t i = 0; i < seen.count; i++)
                assert_true(ids_contain(members, seen.ids[i]));
        }
    }
}

static void a_recap_stands_for_all_that_a_seat_has_heard(void **state)
{
    table *t = reshape(state, CROWD_SHAPE);
    uint64_t seed = 2;
    random_world(t, &seed, 20);
    random_crowd(t, &seed);
    run(t, "cmd army; group assign 1; cmd filter half; group assign 2; group 1; group 2; hotkey A");
    size_t size = muster_seat_recap(t->seat, NULL, 0);
    uint8_t *recap = malloc(size);
    assert_int_equal(muster_seat_recap(t->seat, recap, size), size);
    muster_seat *late =
        muster_seat_create(&(muster_seat_config){.max_selection = CROWD_UNITS, .groups = t->shape.groups});
    assert_int_equal(muster_seat_recap(late, NULL, 0), 0);
    assert_ok(muster_seat_receive(late, recap, size));
    assert_string_equal(muster_seat_get_status(late).aim, "attack");
    t->me->listener = late;
    run(t, "set cl_group_bar 0; group 1");
    for (int step = 0; step < 30; step++) {
        assert_ids(muster_seat_panel(late), muster_seat_panel(t->seat));
        assert_ids(muster_seat_heroes(late), muster_seat_heroes(t->seat));
        assert_int_equal(muster_seat_draw(late, NULL, 0), muster_seat_draw(t->seat, NULL, 0));
        (step % 3 ? random_input : random_change)(t, &seed);
    }
    muster_seat_destroy(late);
    free(recap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(x25_an_observer_selects_groups_and_centres_on_anyones_units),
        TABLE_TEST(x25_an_observer_orders_none),
        TABLE_TEST(x25_a_follower_sees_the_players_selection_groups_heroes_and_idle_count),
        TABLE_TEST(x25_g2_a_player_whom_nobody_follows_any_more_sends_nothing_for_an_edit),
        TABLE_TEST(x25_nobody_follows_an_observer),
        TABLE_TEST(x25_a_follower_keeps_up_with_random_play_under_lag),
        TABLE_TEST(a_recap_stands_for_all_that_a_seat_has_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
