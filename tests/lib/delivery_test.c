/* Requests that the host's transport loses or brings late. */
#include "tests/lib/monkey.h"

static void a_lost_request_is_reported_and_sent_again_before_those_behind_it(void **state)
{
    table *t = *state;
    pick(t, IDS(A));
    add_lag(t, 1);
    t->me->requests_to_lose = 1;
    run(t, "select %d; cmd first; cmd second", B);
    pass_time(t, 1000);
    assert_int_equal(t->me->gaps, 2);
    assert_int_equal(t->me->events[MUSTER_EVENT_RESENT], 1);
    assert_int_equal(t->me->last[MUSTER_EVENT_RESENT].number, 3);
    assert_int_equal(t->me->order_count, 2);
    assert_int_equal(t->me->orders[0].leader, B);
}

static void a_lost_request_with_none_behind_it_is_noticed_even_in_a_pause(void **state)
{
    table *t = *state;
    t->me->requests_to_lose = 2;
    run(t, "cmd first");
    pass_time(t, 2100);
    assert_int_equal(t->me->order_count, 1);
    t->me->requests_to_lose = 1;
    run(t, "cmd unpause");
    for (int frame = 0; frame < 300; frame++)
        exchange(t);
    assert_int_equal(t->me->order_count, 2);
    size_t requests = t->me->requests;
    pass_time(t, 5000);
    assert_int_equal(t->me->requests, requests);
}

static void a_request_from_before_a_reconnection_is_stale(void **state)
{
    table *t = *state;
    uint8_t old[MUSTER_MAX_REQUEST];
    assert_ok(attempt(t, "cmd old"));
    muster_bytes sent = muster_seat_send(t->seat);
    memcpy(old, sent.data, sent.size);
    rejoin(t);
    assert_int_equal(muster_authority_receive(t->authority, ME, old, sent.size), MUSTER_STALE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_lost_request_is_reported_and_sent_again_before_those_behind_it),
        TABLE_TEST(a_lost_request_with_none_behind_it_is_noticed_even_in_a_pause),
        TABLE_TEST(a_request_from_before_a_reconnection_is_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
