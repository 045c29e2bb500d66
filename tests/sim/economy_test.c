#include "sim/ground/gates.h"
#include "sim/ground/trees.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/state/idleness.h"
#include "sim/state/stats.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

static int32_t gold_spent(const game_world *world)
{
    return ARENA_GOODS - world->players[0].gold;
}

static int32_t gold_price(const game_world *world, const char *code)
{
    return player_price_of(world, 0, rawcode_of(code)).gold;
}

static sim_unit *subject_of(const game_world *world, event_kind kind)
{
    assert_non_null(last_event(world, kind));
    return world_unit(world, last_event(world, kind)->unit);
}

static void i2_miners_take_turns_and_are_never_idle(void **state)
{
    game_world *world = ARENA_WORLD;
    spawn(world, 0, "htow", -512, 512);
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 512, 512);
    sim_unit *workers[12];
    int loads[COUNT_OF(workers)] = {0};
    for (int i = 0; i < 12; i++) {
        workers[i] = spawn(world, 0, "hpea", -400 + 100 * i, -100);
        assert_accepted(instruct(world, workers[i], ORDER_HARVEST, target_unit(mine->id)));
    }
    for (int tick = 0; tick < 70 * TICKS_PER_SECOND; tick++) {
        world_clear_changes(world);
        world_tick(world);
        int inside = 0;
        for (int i = 0; i < 12; i++) {
            assert_false(unit_is_idle(world, workers[i]));
            inside += unit_has(workers[i], UNIT_IN_MINE);
            loads[i] +=
                last_event(world, EVENT_GOLD_DELIVERED) && subject_of(world, EVENT_GOLD_DELIVERED) == workers[i];
        }
        assert_true(inside <= 1);
    }
    int at_the_door = 0;
    for (int i = 0; i < 12; i++)
        at_the_door += workers[i]->carried == RESOURCE_NONE && unit_is_present(workers[i]) &&
                       is_near(world, workers[i], 512, 512, 220);
    assert_true(at_the_door <= 1);
    for (int i = 0; i < 12; i++)
        assert_in_range(loads[i], 4, 6);
    assert_in_range(-gold_spent(world), 540, 12500 - mine->gold);
}

static void a_mine_runs_out_and_its_last_gold_comes_home(void **state)
{
    game_world *world = ARENA_WORLD;
    spawn(world, 0, "htow", -512, 0);
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 300, 0);
    sim_unit *first = spawn(world, 0, "hpea", 0, 0);
    sim_unit *second = spawn(world, 0, "hpea", 0, 100);
    unit_set_gold(world, mine, 25);
    instruct(world, first, ORDER_SMART, target_unit(mine->id));
    instruct(world, second, ORDER_SMART, target_unit(mine->id));
    run_until(world, unit_is_idle(world, first) && unit_is_idle(world, second), 20);
    assert_int_equal(gold_spent(world), -25);
    assert_int_equal(last_event(world, EVENT_MINE_EMPTY)->player, 0);
}

static void a_miner_comes_out_for_an_order_and_when_its_mine_goes(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 300, 0);
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    instruct(world, worker, ORDER_HARVEST, target_unit(mine->id));
    run_until(world, unit_has(worker, UNIT_IN_MINE), 2);
    assert_true(unit_is_seen_by(world, mine, 0));
    assert_accepted(instruct(world, worker, ORDER_STOP, NO_TARGET));
    assert_true(unit_is_idle(world, worker) && !mine->miner);
    instruct(world, worker, ORDER_HARVEST, target_unit(mine->id));
    run_until(world, unit_has(worker, UNIT_IN_MINE), 2);
    unit_remove(world, mine);
    run_until(world, unit_is_idle(world, worker), 1);
}

static void a_worker_with_no_depot_keeps_its_load_and_later_returns_it(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 300, 0);
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    spawn(world, 0, "hlum", 0, 400);
    instruct(world, worker, ORDER_HARVEST, target_unit(mine->id));
    run_until(world, unit_is_idle(world, worker), 4);
    assert_int_equal(last_event(world, EVENT_REFUSED)->amount, REFUSAL_NO_DEPOT);
    assert_accepted(instruct(world, worker, ORDER_SMART, target_unit(spawn(world, 0, "htow", -600, 0)->id)));
    run_until(world, gold_spent(world) == -20, 15);
}

static void woodcutters_spread_out_fell_trees_and_go_on_to_the_next(void **state)
{
    game_world *world = ARENA_WORLD;
    spawn(world, 0, "hlum", WOOD_X + 700, WOOD_Y + 256);
    sim_unit *workers[3];
    for (int i = 0; i < 3; i++) {
        workers[i] = spawn(world, 0, "hpea", WOOD_X + 450, WOOD_Y + 100 * i);
        /* This tree is in the middle of the wood. */
        assert_accepted(instruct(world, workers[i], ORDER_HARVEST, target_tree(7)));
    }
    run_seconds(world, 8);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(workers[i]->activity, ACTIVITY_WORK);
        assert_int_not_equal(workers[i]->workplace.id, workers[(i + 1) % 3]->workplace.id);
    }
    run_until(world, count_events(world, EVENT_TREE_FELLED) == 4, 300);
    assert_true(player_can_walk(world, 0, at(0, 0), last_event(world, EVENT_TREE_FELLED)->at, 0));
    assert_true(world->players[0].lumber >= ARENA_GOODS + 4 * TREE_LUMBER - 30);
    for (int i = 0; i < 3; i++)
        assert_false(unit_is_idle(world, workers[i]));
}

static void i2_a_builder_is_busy_from_the_order_until_the_farm_stands(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    sim_unit *bystander = spawn(world, 0, "hfoo", 0, 512);
    assert_accepted(instruct_code(world, worker, ORDER_BUILD, "hhou", target_point(at(10, 500))));
    run_until(world, last_event(world, EVENT_CONSTRUCTION_BEGUN), 4);
    sim_unit *farm = subject_of(world, EVENT_CONSTRUCTION_BEGUN);
    assert_true(is_near(world, farm, 0, 512, 0) && farm->life < farm->max_life / 8 && world->players[0].food_made == 0);
    assert_int_equal(gold_spent(world), gold_price(world, "hhou"));
    run_until(world, unit_is_idle(world, worker), 30);
    assert_false(unit_has(farm, UNIT_UNFINISHED) || is_near(world, bystander, 0, 512, 96));
    assert_true(life_lost(farm) == 0 && world->players[0].food_made == 8);
}

static void a_site_waits_for_a_worker_and_cancelling_refunds_most(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    instruct_code(world, worker, ORDER_BUILD, "halt", target_point(at(0, 0)));
    run_seconds(world, 5);
    sim_unit *altar = subject_of(world, EVENT_CONSTRUCTION_BEGUN);
    assert_int_equal(instruct_code(world, altar, ORDER_TRAIN, "Hpal", NO_TARGET), REFUSAL_UNABLE);
    instruct(world, worker, ORDER_STOP, NO_TARGET);
    fixed progress = unit_progress(world, altar);
    run_seconds(world, 5);
    assert_true(progress > 0 && unit_progress(world, altar) == progress);
    instruct(world, worker, ORDER_SMART, target_unit(altar->id));
    run_until(world, unit_progress(world, altar) > progress, 1);
    assert_accepted(instruct(world, altar, ORDER_CANCEL, NO_TARGET));
    assert_int_equal(gold_spent(world), gold_price(world, "halt") / 4);
    run_until(world, unit_is_idle(world, worker), 1);
}

static void a_bad_site_is_refused_by_name_and_costs_nothing(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 1024, 0);
    spawn(world, 0, "hfoo", 700, -400);
    const struct {
        const char *type;
        point at;
        refusal reason;
    } cases[] = {
        {"hhou", at(WOOD_X, WOOD_Y), REFUSAL_BLOCKED}, {"hhou", at(LAKE_X, LAKE_Y), REFUSAL_BLOCKED},
        {"hhou", at(1100, 100), REFUSAL_BLOCKED},      {"hhou", at(90000, 0), REFUSAL_BLOCKED},
        {"htow", at(400, 0), REFUSAL_NEAR_MINE},       {"hgtw", at(0, 500), REFUSAL_REQUIREMENT},
        {"hfoo", at(0, 500), REFUSAL_UNABLE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(instruct_code(world, worker, ORDER_BUILD, cases[i].type, target_point(cases[i].at)),
                         cases[i].reason);
    assert_accepted(instruct_code(world, worker, ORDER_BUILD, "hhou", target_point(at(-512, 0))));
    spawn_dummy(world, 1, "hpea", -512, 0);
    run_until(world, unit_is_idle(world, worker), 4);
    assert_true(gold_spent(world) == 0 && last_event(world, EVENT_REFUSED)->amount == REFUSAL_BLOCKED);
    world->players[0].lumber = 0;
    assert_int_equal(instruct_code(world, worker, ORDER_BUILD, "hhou", target_point(at(0, 500))), REFUSAL_LUMBER);
}

static void i2_mending_is_busy_costs_its_share_and_can_be_left_to_autocast(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    sim_unit *farm = spawn(world, 0, "hhou", 400, 0);
    assert_int_equal(instruct(world, worker, ORDER_REPAIR, target_unit(farm->id)), REFUSAL_UNHURT);
    unit_set_life(world, farm, farm->max_life / 2);
    run_seconds(world, 2);
    assert_true(unit_is_idle(world, worker));
    assert_accepted(instruct_code(world, worker, ORDER_SWITCH_ON, "Ahrp", NO_TARGET));
    run_until(world, !unit_is_idle(world, worker), 1);
    run_until(world, unit_is_idle(world, worker), 25);
    assert_true(life_lost(farm) == 0 && gold_spent(world) == gold_price(world, "hhou") * 30 / 100 / 2);
}

static void a_queue_is_paid_at_once_and_refunded_in_full(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *barracks = spawn(world, 0, "hbar", 0, 0);
    assert_true(unit_is_idle_building(world, barracks));
    assert_int_equal(instruct_code(world, barracks, ORDER_TRAIN, "hkni", NO_TARGET), REFUSAL_REQUIREMENT);
    assert_int_equal(instruct_code(world, barracks, ORDER_TRAIN, "hpea", NO_TARGET), REFUSAL_UNABLE);
    for (int i = 0; i < PRODUCTION_QUEUE_SIZE; i++)
        assert_accepted(instruct_code(world, barracks, ORDER_TRAIN, i ? "hfoo" : "hrif", NO_TARGET));
    assert_int_equal(instruct_code(world, barracks, ORDER_TRAIN, "hfoo", NO_TARGET), REFUSAL_QUEUE_FULL);
    run_seconds(world, 5);
    assert_accepted(order_give(world, barracks, (unit_order){.kind = ORDER_CANCEL, .code = 1}, false));
    assert_int_equal(gold_spent(world), 6 * gold_price(world, "hfoo"));
    run_until(world, last_event(world, EVENT_TRAINED), 19);
    assert_int_equal(subject_of(world, EVENT_TRAINED)->trainer, barracks->id);
    unit_kill(world, barracks, NULL);
    assert_true(gold_spent(world) == gold_price(world, "hfoo") && world->players[0].food_used == 2);
}

static void training_waits_for_food(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hall = spawn(world, 0, "htow", 0, 0);
    world->players[0].food_limit = DEFAULT_FOOD_LIMIT;
    for (int i = 0; i < 11; i++)
        spawn(world, 0, "hpea", 100 * i, 900);
    assert_accepted(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET));
    assert_accepted(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET));
    run_seconds(world, 40);
    assert_true(count_events(world, EVENT_TRAINED) == 1 && count_events(world, EVENT_REFUSED) == 1);
    assert_int_equal(instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET), REFUSAL_FOOD);
    spawn(world, 0, "hhou", 900, 0);
    run_until(world, count_events(world, EVENT_TRAINED) == 2, 15);
}

static void a_rally_point_sends_new_workers_to_ground_mine_tree_or_unit(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hall = spawn(world, 0, "htow", 0, 0);
    const struct {
        order_target rally;
        order_kind kind;
    } cases[] = {
        {target_point(at(1500, 0)), ORDER_MOVE},
        {target_unit(spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", -900, 0)->id), ORDER_HARVEST},
        {target_tree(2), ORDER_HARVEST},
        {target_unit(spawn(world, 0, "Hpal", 0, 1500)->id), ORDER_MOVE},
        {target_unit(hall->id), ORDER_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_accepted(instruct(world, hall, ORDER_SMART, cases[i].rally));
        instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET);
        run_until(world, count_events(world, EVENT_TRAINED) > i, 15);
        assert_int_equal(subject_of(world, EVENT_TRAINED)->order.kind, cases[i].kind);
    }
}

static void s11_training_goes_to_the_shortest_queue_and_a_site_to_one_worker(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *halls[] = {spawn(world, 0, "htow", 0, 0), spawn(world, 0, "htow", 900, 0)};
    sim_unit *workers[] = {spawn(world, 0, "hpea", 0, 600), spawn(world, 0, "hpea", 0, 900)};
    unit_id ids[] = {halls[0]->id, halls[1]->id, workers[0]->id, workers[1]->id};
    for (int i = 0; i < 5; i++)
        assert_accepted(order_group(world, 0, ids, 4, (unit_order){.kind = ORDER_TRAIN, .code = rawcode_of("hpea")},
                                    (order_manner){0}));
    assert_true(halls[0]->production.count == 3 && halls[1]->production.count == 2);
    assert_accepted(order_group(
        world, 0, ids, 4, (unit_order){ORDER_BUILD, rawcode_of("hhou"), target_point(at(0, 1500))}, (order_manner){0}));
    assert_true(unit_is_idle(world, workers[0]) && workers[1]->order.kind == ORDER_BUILD);
    world->players[0].gold = 0;
    assert_int_equal(
        order_group(world, 0, ids, 4, (unit_order){.kind = ORDER_TRAIN, .code = rawcode_of("hpea")}, (order_manner){0}),
        REFUSAL_GOLD);
}

static void a_pause_changes_stats_with_no_modifier(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 600);
    assert_false(stats_may_differ_from_base(world, guard));
    unit_set_flag(world, guard, UNIT_PAUSED, true);
    assert_int_equal(unit_stats_of(world, guard).speed, 0);
    assert_true(stats_may_differ_from_base(world, guard));
}

static void an_upgrade_is_researched_once_at_a_time_and_helps_only_its_types(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *mills[] = {spawn(world, 0, "hlum", 0, 0), spawn(world, 0, "hlum", 600, 0)};
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 600);
    sim_unit *ranger = spawn(world, 0, "hrif", 200, 600);
    unit_stats before[] = {unit_stats_of(world, guard), unit_stats_of(world, ranger)};
    int32_t first_price = gold_price(world, "Rhme");
    assert_accepted(instruct_code(world, mills[0], ORDER_TRAIN, "Rhme", NO_TARGET));
    assert_int_equal(instruct_code(world, mills[1], ORDER_TRAIN, "Rhme", NO_TARGET), REFUSAL_ALREADY_HAVE);
    assert_accepted(instruct_code(world, mills[1], ORDER_TRAIN, "Rhar", NO_TARGET));
    run_until(world, count_events(world, EVENT_RESEARCHED) == 2, 51);
    assert_int_equal(unit_stats_of(world, guard).least_damage, before[0].least_damage + 2);
    assert_int_equal(unit_stats_of(world, ranger).least_damage, before[1].least_damage);
    assert_int_equal(unit_stats_of(world, ranger).armour, before[1].armour + FIXED(2));
    assert_true(gold_price(world, "Rhme") > first_price);
}

static void i2_passengers_are_busy_until_they_are_set_down(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *ship = spawn(world, 0, "nzep", 1500, 0);
    sim_unit *workers[9];
    for (int i = 0; i < 9; i++) {
        workers[i] = spawn(world, 0, "hpea", 0, 64 * i);
        assert_accepted(instruct(world, workers[i], ORDER_BOARD, target_unit(ship->id)));
    }
    run_until(world, last_event(world, EVENT_REFUSED), 15);
    assert_true(ship->passenger_count == 8 && last_event(world, EVENT_REFUSED)->amount == REFUSAL_NO_SEATS);
    sim_unit *passenger = world_unit(world, ship->passengers[0]);
    assert_false(unit_is_idle(world, passenger));
    assert_int_equal(instruct(world, passenger, ORDER_STOP, NO_TARGET), REFUSAL_UNABLE);
    assert_int_equal(instruct(world, ship, ORDER_UNLOAD, target_point(at(LAKE_X, LAKE_Y))), REFUSAL_NO_LANDING);
    assert_accepted(instruct(world, ship, ORDER_UNLOAD, target_unit(ship->passengers[3])));
    assert_int_equal(ship->passenger_count, 7);
    assert_accepted(instruct(world, ship, ORDER_UNLOAD, target_point(at(-2000, -2000))));
    run_seconds(world, 3);
    assert_true(point_equal(unit_position(world, passenger), unit_position(world, ship)));
    run_until(world, ship->passenger_count == 0, 15);
    assert_true(unit_is_idle(world, passenger) && is_near(world, passenger, -2000, -2000, 100));
}

static void passengers_outlive_their_ship_over_land_alone(void **state)
{
    game_world *world = ARENA_WORLD;
    for (int over_land = 0; over_land < 2; over_land++) {
        sim_unit *ship = spawn(world, 0, "nzep", 0, 0);
        sim_unit *hero = spawn(world, 0, "Hpal", 300, 0);
        instruct(world, ship, ORDER_LOAD, target_unit(hero->id));
        run_until(world, ship->passenger_count, 3);
        unit_teleport(world, ship, over_land ? at(-2000, 0) : at(LAKE_X, LAKE_Y));
        unit_kill(world, ship, NULL);
        assert_int_equal(hero->flags & UNIT_ABSENT, over_land ? 0 : UNIT_DEAD);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(i2_miners_take_turns_and_are_never_idle),
        ARENA_TEST(a_mine_runs_out_and_its_last_gold_comes_home),
        ARENA_TEST(a_miner_comes_out_for_an_order_and_when_its_mine_goes),
        ARENA_TEST(a_worker_with_no_depot_keeps_its_load_and_later_returns_it),
        ARENA_TEST(woodcutters_spread_out_fell_trees_and_go_on_to_the_next),
        ARENA_TEST(i2_a_builder_is_busy_from_the_order_until_the_farm_stands),
        ARENA_TEST(a_site_waits_for_a_worker_and_cancelling_refunds_most),
        ARENA_TEST(a_bad_site_is_refused_by_name_and_costs_nothing),
        ARENA_TEST(i2_mending_is_busy_costs_its_share_and_can_be_left_to_autocast),
        ARENA_TEST(a_queue_is_paid_at_once_and_refunded_in_full),
        ARENA_TEST(training_waits_for_food),
        ARENA_TEST(a_rally_point_sends_new_workers_to_ground_mine_tree_or_unit),
        ARENA_TEST(s11_training_goes_to_the_shortest_queue_and_a_site_to_one_worker),
        ARENA_TEST(a_pause_changes_stats_with_no_modifier),
        ARENA_TEST(an_upgrade_is_researched_once_at_a_time_and_helps_only_its_types),
        ARENA_TEST(i2_passengers_are_busy_until_they_are_set_down),
        ARENA_TEST(passengers_outlive_their_ship_over_land_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
