/* An order at a building in the fog looks the same whether or not the building still stands. */
#include "tests/base/testing.h"
#include "tests/server/party.h"

#include <stdlib.h>

static uint8_t latest_mark;

static void note_mark(const party *company, const visitor *watcher)
{
    (void)company;
    for (size_t i = 0; i < watcher->feed.view.event_count; i++)
        if (watcher->feed.view.events[i].kind == VIEW_EVENT_ORDERED)
            latest_mark = watcher->feed.view.events[i].art;
}

static void expect_an_attack_is_shown(const char *type, bool building_is_gone)
{
    party *company = party_create("sandbox", 1);
    company->watch = note_mark;
    visitor *ann = party_join(company, "Ann");
    const sim_unit *unit = party_spawn(company, type, 0, 0, 0);
    muster_id id = unit->id;
    party_lua(company, "Farm = CreateUnit(Player(1), FourCC('hhou'), 4096, 0, 0) print(GetHandleId(Farm))");
    muster_id farm = strtoull(company->printed, NULL, 10);
    party_lua(company, "Scout = CreateUnit(Player(0), FourCC('hpea'), 3800, 0, 0)");
    party_wait(company, 500);
    party_lua(company, "RemoveUnit(Scout)");
    party_wait(company, 3000);
    party_lua(company, building_is_gone ? "RemoveUnit(Farm)" : "");
    muster_seat_select(ann->seat, MUSTER_SELECT_REPLACE, (muster_ids){&id, 1}, (uint32_t)company->now_ms);

    party_order(company, ann, "smart", (muster_target){.y = 2000});
    party_wait(company, 100);
    assert_int_equal(latest_mark, MARK_MOVE);
    muster_seat_order(ann->seat, "smart", (muster_target){.unit = farm, .x = 4096}, true, (uint32_t)company->now_ms);
    party_wait(company, 200);
    assert_int_equal(latest_mark, MARK_ATTACK);
    const view_plan *plan = &ann->feed.view.plan;
    assert_int_equal(plan->waypoint_count, 2);
    assert_int_equal(plan->waypoints[1].mark, MARK_ATTACK);
    assert_true(point_equal(plan->waypoints[1].at, (point){FIXED(4096), 0}));
    party_order(company, ann, "smart", (muster_target){.unit = farm, .x = 4096});
    party_wait(company, 500);
    assert_int_equal(unit->order.kind, ORDER_ATTACK);
    party_free(company);
}

static void order_marker_and_route_do_not_tell_that_a_building_is_gone(void **state)
{
    (void)state;
    expect_an_attack_is_shown("hpea", false);
    expect_an_attack_is_shown("hpea", true);
    expect_an_attack_is_shown("hfoo", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(order_marker_and_route_do_not_tell_that_a_building_is_gone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
