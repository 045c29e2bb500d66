/* Walks take the way gates that shorten them, as far as the player knows. */
#include "sim/creation.h"
#include "sim/ground/gates.h"
#include "sim/orders/group.h"
#include "sim/save.h"
#include "sim/state/idleness.h"
#include "sim/units/lifecycle.h"
#include "sim/validation.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

/* Player 0 has seen it. */
static sim_unit *raise_gate(game_world *world, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    sim_unit *scout = spawn(world, 0, "nzep", x, y), *way_gate = spawn(world, PLAYER_NEUTRAL_PASSIVE, "nwgt", x, y);
    gate_link(world, way_gate, at(to_x, to_y));
    unit_remove(world, scout);
    return way_gate;
}

static void a_gate_is_taken_only_where_it_shortens_the_way(void **state)
{
    game_world *world = ARENA_WORLD;
    raise_gate(world, -3072, 0, 3072, 300);
    raise_gate(world, 3072, 0, -3072, 300);
    sim_unit *far = spawn(world, 0, "hfoo", -2500, 500), *near = spawn(world, 0, "hfoo", -2500, -500);
    sim_unit *flyer = spawn(world, 0, "nzep", -2500, 0),
             *creep = spawn(world, PLAYER_NEUTRAL_PASSIVE, "hfoo", -2500, 900);
    instruct(world, far, ORDER_MOVE, target_point(at(3000, 1000)));
    instruct(world, near, ORDER_MOVE, target_point(at(0, -500)));
    instruct(world, flyer, ORDER_MOVE, target_point(at(3000, 0)));
    instruct(world, creep, ORDER_MOVE, target_point(at(3000, 900)));
    run_seconds(world, 1);
    assert_true(far->task.gate && !near->task.gate && !flyer->task.gate && !creep->task.gate);
    game_world *copy = arena_copy_world(*state, world);
    run_seconds(world, 6);
    run_seconds(copy, 6);
    assert_true(is_near(world, far, 3000, 1000, 1) && unit_is_idle(world, far));
    assert_int_equal(world_hash(copy), world_hash(world));
    world_destroy(copy);
}

static void a_group_crosses_two_rivers_by_two_gates(void **state)
{
    arena_flood(*state, 20);
    arena_flood(*state, 40);
    game_world *world = ARENA_WORLD;
    unit_id ids[40];
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        ids[i] = spawn(world, 0, "hfoo", -3000, -1000)->id;
    raise_gate(world, -3072, 0, 0, -1000);
    assert_false(player_can_walk(world, 0, at(-3000, -1000), at(3000, 2000), 0));
    raise_gate(world, 0, 1024, 3000, 0);
    assert_true(player_can_walk(world, 0, at(-3000, -1000), at(3000, 2000), 0));
    assert_false(player_can_walk(world, 0, at(3000, 2000), at(-3000, -1000), 0));
    unit_order march = {.kind = ORDER_ATTACK, .target = target_point(at(3000, 2000))};
    assert_accepted(order_group(world, 0, ids, COUNT_OF(ids), march, (order_manner){.formation = true}));
    run_seconds(world, 40);
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_true(is_near(world, world_unit(world, ids[i]), 3000, 2000, 700));
    world_validate(world);
}

static void workers_builders_and_followers_take_gates_too(void **state)
{
    arena_flood(*state, 30);
    game_world *world = ARENA_WORLD;
    raise_gate(world, -2048, 0, 2048, 300);
    raise_gate(world, 2048, 0, -2048, 300);
    spawn(world, 0, "htow", -2048, -768);
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 2048, 1024);
    sim_unit *miner = spawn(world, 0, "hpea", -2400, 0), *builder = spawn(world, 0, "hpea", -2400, 200);
    sim_unit *follower = spawn(world, 0, "hfoo", -3400, 200);
    assert_accepted(instruct(world, miner, ORDER_HARVEST, target_unit(mine->id)));
    assert_accepted(instruct_code(world, builder, ORDER_BUILD, "hhou", target_point(at(3072, 0))));
    assert_accepted(instruct(world, follower, ORDER_MOVE, target_unit(builder->id)));
    run_until(world, count_events(world, EVENT_GOLD_DELIVERED) == 2, 40);
    assert_true(count_events(world, EVENT_CONSTRUCTION_BEGUN) == 1 && is_near(world, follower, 3072, 0, 400));
    assert_int_equal(count_events(world, EVENT_REFUSED), 0);
}

static void a_gate_counts_from_when_it_is_seen_until_its_end_is_seen(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *walker = spawn(world, 0, "hpea", -1500, 3000);
    gate_link(world, spawn(world, PLAYER_NEUTRAL_PASSIVE, "nwgt", -3072, 3072), at(3500, 0));
    instruct(world, walker, ORDER_MOVE, target_point(at(3500, -300)));
    world_tick(world);
    assert_int_equal(walker->task.gate, 0);

    sim_unit *way_gate = raise_gate(world, 256, 3072, 3500, 0);
    unit_id id = way_gate->id;
    unit_remove(world, way_gate);
    instruct(world, walker, ORDER_MOVE, target_point(at(3500, -400)));
    run_seconds(world, 2);
    assert_int_equal(walker->task.gate, id);
    run_until(world, !walker->task.gate, 5);
    run_until(world, is_near(world, walker, 3500, -400, 1), 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_gate_is_taken_only_where_it_shortens_the_way),
        ARENA_TEST(a_group_crosses_two_rivers_by_two_gates),
        ARENA_TEST(workers_builders_and_followers_take_gates_too),
        ARENA_TEST(a_gate_counts_from_when_it_is_seen_until_its_end_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
