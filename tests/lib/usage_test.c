/* What the library tells and counts of how the controls are used. */
#include "tests/lib/monkey.h"

static void each_control_has_a_typed_event(void **state)
{
    table *t = *state;
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    spawn(t, HALL, ME);
    assert_ok(muster_authority_alert(t->authority, ME, 0, 0));
    run(t, "cmd army; cmd subgroup next; cmd filter half; cmd alltype; group assign 1; group add 1; group 1; group 1");
    run(t, "group steal 2; group addsteal 2; group remove 2; group merge 2; group auto 3; group rally 4; view save 5");
    run(t, "cmd herokey 0; cmd herokey 0; cmd idleworker; cmd idlebuilding; cmd lastalert; view 7");
    assert_int_equal(t->me->last[MUSTER_EVENT_USED].number, 7);
    for (size_t control = MUSTER_CONTROL_NONE; control < COUNT(t->me->controls); control++)
        assert_int_equal(t->me->controls[control],
                         control == MUSTER_CONTROL_GROUP_RECALL ? 2 : control != MUSTER_CONTROL_NONE);
}

static void a_seat_can_tell_of_the_text_that_it_sends(void **state)
{
    table *t = *state;
    run(t, "cmd stop");
    assert_int_equal(t->me->events[MUSTER_EVENT_SENT], 0);
    t = reshape(state, (table_shape){.options = MUSTER_TELL_SENT});
    pick(t, IDS(A));
    run(t, "cmd stop");
    click_item(t, button(t, "card", "attack"), "MOUSE1");
    click_item(t, button(t, "panel", "panel"), "MOUSE1");
    assert_int_equal(t->me->events[MUSTER_EVENT_SENT], 2);
}

static void usage_counts_actions_recalls_and_idle_time(void **state)
{
    table *t = *state;
    uint8_t saved[4096];
    id_list workers = spawn_many(t, WORKER, 2);
    muster_id hall = spawn(t, HALL, ME), hero = spawn(t, WARDEN, ME);
    spawn(t, WORKER, ENEMY);
    facts(t, hero)->skill_points = 2;
    report(t, hero);
    pass_time(t, 1000);
    give(t, workers.ids[0], ALLY);
    set_flags(t, hall, MUSTER_UNIT_BUSY, true);
    pass_time(t, 500);
    set_flags(t, hero, MUSTER_UNIT_DEAD, true);
    pass_time(t, 500);
    run(t, "select %d; group assign 4; group 4; group 4; group 5; set cl_idle_shared 0; cmd stop", A);
    assert_ok(
        muster_authority_import(t->authority, 2, saved, muster_authority_export(t->authority, saved, sizeof saved)));
    end_tick(t);
    pass_time(t, 100);
    muster_usage usage = muster_authority_usage(t->authority, ME);
    assert_ids(IDS(usage.idle_worker_ms, usage.idle_building_ms, usage.unspent_skill_ms), IDS(3100, 1000, 1500));
    assert_ids(IDS(usage.actions, usage.recalls[4], usage.recalls[5]), IDS(6, 2, 0));
    assert_int_equal(muster_authority_usage(t->authority, ALLY).idle_worker_ms, 1100);
    new_map(t);
    assert_int_equal(muster_authority_usage(t->authority, ME).idle_worker_ms, 0);
}

static void h7_usage_counts_alerts_and_the_time_to_their_answers(void **state)
{
    table *t = *state;
    muster_id hero = spawn(t, WARDEN, ME);
    hit(t, hero, 1);
    pass_time(t, 1000);
    hit(t, hero, 1);
    pick(t, IDS(A));
    pass_time(t, 500);
    press(t, "F1");
    press(t, "S");
    pass_time(t, 4000);
    hit(t, hero, 1);
    pass_time(t, 100);
    run(t, "cmd pause");
    pick(t, IDS(9999));
    assert_ok(muster_authority_ordered(t->authority, ME, IDS(A)));
    pass_time(t, 100);
    assert_ok(muster_authority_ordered(t->authority, ME, IDS(hero)));
    pass_time(t, 4000);
    hit(t, hero, 1);
    pass_time(t, 11000);
    press(t, "F1");
    muster_usage usage = muster_authority_usage(t->authority, ME);
    assert_ids(IDS(usage.alerts, usage.alerts_answered, usage.answer_ms), IDS(3, 2, 1700));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(each_control_has_a_typed_event),
        TABLE_TEST(a_seat_can_tell_of_the_text_that_it_sends),
        TABLE_TEST(usage_counts_actions_recalls_and_idle_time),
        TABLE_TEST(h7_usage_counts_alerts_and_the_time_to_their_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
