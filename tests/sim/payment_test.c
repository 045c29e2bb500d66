/* What is paid when an order is given, and what comes back when it cannot be carried out. */
#include "sim/creation.h"
#include "sim/orders/give.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

static price price_of(const game_world *world, const char *type)
{
    return player_price_of(world, 0, rawcode_of(type));
}

static refusal build_farm(game_world *world, sim_unit *worker, int32_t y, bool queued)
{
    unit_order order = {.kind = ORDER_BUILD, .code = rawcode_of("hhou"), .target = target_point(at(1536, y))};
    return order_give(world, worker, order, queued);
}

static void assert_farms_paid(const game_world *world, int32_t farms)
{
    assert_int_equal(world->players[0].gold, ARENA_GOODS - farms * price_of(world, "hhou").gold);
    assert_int_equal(world->players[0].lumber, ARENA_GOODS - farms * price_of(world, "hhou").lumber);
}

static void a_building_is_paid_for_once_when_it_is_ordered(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    assert_accepted(build_farm(world, worker, 0, false));
    assert_accepted(build_farm(world, worker, 0, false));
    assert_farms_paid(world, 1);
    assert_accepted(build_farm(world, worker, 512, true));
    assert_farms_paid(world, 2);
    game_world *copy = arena_copy_world(*state, world);
    run_until(copy, count_events(copy, EVENT_BUILT) == 2, 150);
    assert_farms_paid(copy, 2);
    world_destroy(copy);
}

static void training_meanwhile_cannot_take_a_building_s_money(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0), *hall = spawn(world, 0, "htow", -640, 0);
    world->players[0].gold = price_of(world, "hhou").gold;
    assert_accepted(build_farm(world, worker, 512, false));
    assert_int_equal(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET), REFUSAL_GOLD);
    assert_int_equal(build_farm(world, worker, 1024, true), REFUSAL_GOLD);
    assert_accepted(build_farm(world, worker, 0, false));
    run_until(world, count_events(world, EVENT_CONSTRUCTION_BEGUN) == 1, 20);
    assert_true(point_equal(last_event(world, EVENT_CONSTRUCTION_BEGUN)->at, at(1536, 0)));
    assert_int_equal(world->players[0].gold, 0);
}

static void every_way_of_never_beginning_gives_the_price_back(void **state)
{
    enum {
        STOP,
        OTHER_ORDER,
        DEATH,
        REMOVAL,
        CAPTURE,
        HIDING,
        TELEPORT,
        REPLACEMENT,
        BLOCKED,
        WALLED_IN,
        BOARDED,
        WAYS
    };
    for (int way = 0; way < WAYS; way++) {
        arena *place = arena_create(1);
        game_world *world = place->world;
        sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
        build_farm(world, worker, 0, false);
        build_farm(world, worker, 512, true);
        world_tick(world);
        assert_farms_paid(world, 2);
        if (way == STOP || way == OTHER_ORDER)
            instruct(world, worker, way == STOP ? ORDER_STOP : ORDER_MOVE, target_point(at(0, 500)));
        else if (way == DEATH)
            unit_kill(world, worker, NULL);
        else if (way == REMOVAL)
            unit_remove(world, worker);
        else if (way == CAPTURE)
            unit_set_owner(world, worker, 1, true);
        else if (way == HIDING)
            unit_show(world, worker, false);
        else if (way == TELEPORT)
            unit_teleport(world, worker, at(0, 500));
        else if (way == REPLACEMENT)
            unit_replace(world, worker, rawcode_of("hfoo"));
        else if (way == BOARDED)
            instruct(world, spawn(world, 0, "nzep", 0, 0), ORDER_LOAD, target_unit(worker->id));
        for (int32_t y = -4096; y <= 4096 && (way == BLOCKED || way == WALLED_IN); y += 128)
            spawn(world, 1, "hhou", way == BLOCKED ? 1536 : 1024, y);
        run_until(world, worker->order.kind == ORDER_NONE, 120);
        assert_farms_paid(world, 0);
        assert_int_equal(world->players[1].gold, ARENA_GOODS);
        assert_int_equal(count_events(world, EVENT_CONSTRUCTION_BEGUN), 0);
        arena_destroy(place);
    }
}

static void an_unpaid_order_from_an_old_save_is_paid_on_arrival_and_never_refunded(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    build_farm(world, worker, 0, false);
    build_farm(world, worker, 512, true);
    worker->order.paid = worker->queued[0].paid = false;
    world->players[0].gold = world->players[0].lumber = ARENA_GOODS;
    run_until(world, count_events(world, EVENT_CONSTRUCTION_BEGUN) == 1, 20);
    instruct(world, worker, ORDER_STOP, NO_TARGET);
    assert_farms_paid(world, 1);
}

static void at_the_unit_limit_orders_are_refused_and_cost_nothing(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *mage = spawn_caster(world, "Hamg", "AHwe");
    sim_unit *worker = spawn(world, 0, "hpea", 1300, 0), *hall = spawn(world, 0, "htow", -640, 0), *last = NULL;
    assert_accepted(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET));
    assert_accepted(instruct_code(world, mage, ORDER_CAST, "AHwe", NO_TARGET));
    assert_accepted(build_farm(world, worker, 0, false));
    for (sim_unit *unit; (unit = unit_create(world, 0, rawcode_of("hfoo"), at(0, 3000), 0));) {
        unit_show(world, last = unit, false);
        world_clear_changes(world);
    }
    assert_int_equal(world->slot_count, UNIT_LIMIT);
    assert_int_equal(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET), REFUSAL_WORLD_FULL);
    assert_int_equal(instruct_code(world, mage, ORDER_CAST, "AHwe", NO_TARGET), REFUSAL_WORLD_FULL);
    assert_int_equal(build_farm(world, worker, 512, true), REFUSAL_WORLD_FULL);

    run_until(world, hall->production.count == 0, 30);
    assert_int_equal(count_events(world, EVENT_REFUSED), 3);
    assert_contains(refusal_text((refusal)last_event(world, EVENT_REFUSED)->amount), "30,000");
    assert_farms_paid(world, 0);
    assert_int_equal(mage->mana, mage->max_mana);
    unit_remove(world, last);
    assert_accepted(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_building_is_paid_for_once_when_it_is_ordered),
        ARENA_TEST(training_meanwhile_cannot_take_a_building_s_money),
        cmocka_unit_test(every_way_of_never_beginning_gives_the_price_back),
        ARENA_TEST(an_unpaid_order_from_an_old_save_is_paid_on_arrival_and_never_refunded),
        ARENA_TEST(at_the_unit_limit_orders_are_refused_and_cost_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
