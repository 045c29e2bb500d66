/* Orders to several units at once. */
#include "sim/abilities/casting.h"
#include "sim/creation.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/state/buffs.h"
#include "sim/state/idleness.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

static int32_t speed_of(game_world *world, const sim_unit *unit)
{
    point before = unit_position(world, unit);
    run_seconds(world, 1);
    return fixed_floor(point_distance(before, unit_position(world, unit)) + FIXED_ONE / 2);
}

static void x16_a_formation_keeps_the_present_speed_of_its_slowest(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *rider = spawn(world, 0, "hkni", -3500, 150), *guard = spawn(world, 0, "hfoo", -3500, 0);
    sim_unit *other = spawn(world, 0, "hfoo", -3500, -150);
    unit_id ids[] = {rider->id, guard->id, other->id};
    unit_give_buff(world, guard, rawcode_of("Bslo"), FIXED(60), 2 * TICKS_PER_SECOND);
    order_group(world, 0, ids, COUNT_OF(ids), (unit_order){.kind = ORDER_MOVE, .target = target_point(at(3500, 0))},
                (order_manner){.formation = true});
    assert_int_equal(speed_of(world, rider), 108);
    run_seconds(world, 1);
    assert_int_equal(speed_of(world, rider), 270);

    unit_give_buff(world, guard, rawcode_of("Bslo"), FIXED(60), 60 * TICKS_PER_SECOND);
    assert_int_equal(speed_of(world, rider), 108);
    unit_kill(world, guard, NULL);
    assert_int_equal(speed_of(world, rider), 270);
    instruct(world, other, ORDER_MOVE, target_point(at(-3500, -2000)));
    assert_int_equal(speed_of(world, rider), fixed_floor(unit_type_of(world, rider)->speed));
}

static refusal order_all(game_world *world, sim_unit **units, size_t count, unit_order order, order_manner manner)
{
    unit_id ids[64];
    for (size_t i = 0; i < count; i++)
        ids[i] = units[i]->id;
    return order_group(world, 0, ids, count, order, manner);
}

static unit_order to_point(order_kind kind, int32_t x, int32_t y)
{
    return (unit_order){.kind = kind, .target = target_point(at(x, y))};
}

static void x16_without_formation_each_has_its_own_speed_and_all_end_spread_round_the_goal(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *units[] = {spawn(world, 0, "hkni", -3000, 300), spawn(world, 0, "hmtm", -3000, -300),
                         spawn(world, 0, "hfoo", -3000, 0)};
    order_all(world, units, 3, to_point(ORDER_MOVE, 2000, 0), (order_manner){.formation = true});
    assert_int_equal(speed_of(world, units[0]), 230);
    order_all(world, units, 3, to_point(ORDER_MOVE, 2000, 0), (order_manner){0});
    assert_in_range(speed_of(world, units[0]), 344, 345);
    run_seconds(world, 25);
    for (size_t i = 0; i < 3; i++) {
        assert_true(is_near(world, units[i], 2000, 0, 160));
        assert_true(unit_gap(world, units[i], units[(i + 1) % 3]) > FIXED(20));
    }
}

static void x20_a_patrol_loops_through_its_points_and_its_start(void **state)
{
    static const int32_t corners[][2] = {{0, 0}, {900, 0}, {900, 900}, {0, 900}, {-600, 450}};
    game_world *world = ARENA_WORLD;
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 0);
    for (size_t i = 1; i < 4; i++)
        assert_accepted(order_give(world, guard, to_point(ORDER_PATROL, corners[i][0], corners[i][1]), i > 1));
    for (size_t i = 1; i <= 12; i++)
        run_until(world, is_near(world, guard, corners[i % 4][0], corners[i % 4][1], 20), 5);
    assert_accepted(order_give(world, guard, to_point(ORDER_PATROL, corners[4][0], corners[4][1]), true));
    run_seconds(world, 60);
    assert_int_equal(1 + guard->queued_count, 5);
}

static int64_t turn_of(point a, point b, point c)
{
    int64_t turn = (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
    return (turn > 0) - (turn < 0);
}

static void x21_a_group_spreads_evenly_along_a_line_and_no_ways_cross(void **state)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        game_world *world = arena_copy_world(*state, ARENA_WORLD);
        random_state random = {seed};
        sim_unit *units[21];
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            int32_t x = random_between(&random, -900, 900);
            units[i] = spawn(world, 0, "hfoo", x, random_between(&random, -900, 900));
        }
        point line[] = {at(-1000, 1500), at(0, 1500), at(0, 500)};
        assert_accepted(order_all(world, units, 21, to_point(seed % 2 ? ORDER_SMART : ORDER_ATTACK, 0, 0),
                                  (order_manner){.line = line, .line_count = 3}));
        uint32_t places = 0;
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            point from = unit_position(world, units[i]), to = units[i]->order.target.at;
            assert_true(to.y == FIXED(1500) || to.x == 0);
            places |= 1U << (fixed_round(to.x - to.y) + 2500) / 100;
            for (size_t j = 0; j < i; j++) {
                point other_from = unit_position(world, units[j]), other_to = units[j]->order.target.at;
                assert_false(turn_of(from, to, other_from) * turn_of(from, to, other_to) < 0 &&
                             turn_of(other_from, other_to, from) * turn_of(other_from, other_to, to) < 0);
            }
        }
        assert_int_equal(places, (1 << 21) - 1);
        world_destroy(world);
    }
}

static void x21_too_many_for_the_line_stand_in_rows_behind_it(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *units[24];
    for (int32_t i = 0; i < 24; i++)
        units[i] = spawn(world, 0, "hfoo", i % 6 * 90, -1000 - i / 6 * 90);
    point line[] = {at(0, 0), at(500, 0)};
    order_all(world, units, 24, to_point(ORDER_MOVE, 0, 0), (order_manner){.line = line, .line_count = 2});
    run_seconds(world, 15);
    for (size_t i = 0; i < 24; i++)
        assert_true(unit_is_idle(world, units[i]) && is_near(world, units[i], 250, -70, 400));
}

static void x22_skip_drops_the_present_order_and_undo_the_last_with_its_price(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    unit_order farm = {.kind = ORDER_BUILD, .code = rawcode_of("hhou"), .target = target_point(at(0, 2000))};
    order_give(world, worker, farm, false);
    order_give(world, worker, to_point(ORDER_MOVE, 500, 0), true);
    farm.target = target_point(at(0, -2000));
    order_give(world, worker, farm, true);
    assert_accepted(instruct(world, worker, ORDER_UNDO, NO_TARGET));
    assert_accepted(instruct(world, worker, ORDER_SKIP, NO_TARGET));
    assert_int_equal(instruct(world, worker, ORDER_UNDO, NO_TARGET), REFUSAL_UNABLE);
    assert_int_equal(world->players[0].gold, ARENA_GOODS);
    run_seconds(world, 5);
    assert_true(unit_is_idle(world, worker) && is_near(world, worker, 500, 0, 1));
}

static void x22_recruits_pass_the_rally_s_waypoints(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hall = spawn(world, 0, "htow", 0, 0);
    order_give(world, hall, to_point(ORDER_SMART, 0, 1000), false);
    order_give(world, hall, to_point(ORDER_SMART, -1000, 1000), true);
    order_give(world, hall, to_point(ORDER_SMART, 3000, 0), true);
    assert_accepted(instruct(world, hall, ORDER_UNDO, NO_TARGET));
    order_give(world, hall, (unit_order){.kind = ORDER_SMART, .target = target_tree(2)}, true);
    instruct_code(world, hall, ORDER_TRAIN, "hpea", NO_TARGET);
    run_until(world, last_event(world, EVENT_TRAINED), 30);
    const sim_unit *worker = world_unit(world, last_event(world, EVENT_TRAINED)->unit);
    run_until(world, is_near(world, worker, 0, 1000, 20), 10);
    run_until(world, is_near(world, worker, -1000, 1000, 20), 10);
    run_until(world, worker->carried == RESOURCE_LUMBER, 15);
}

static void x22_repeated_recruits_take_turns_wait_for_gold_and_stop_when_told(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *barracks = spawn(world, 0, "hbar", 0, 0);
    const unit_type *guard = rules_type(world->rules, rawcode_of("hfoo")),
                    *ranger = rules_type(world->rules, rawcode_of("hrif"));
    world->players[0].gold = guard->cost.gold;
    assert_accepted(instruct_code(world, barracks, ORDER_REPEAT, "hfoo", NO_TARGET));
    assert_accepted(instruct_code(world, barracks, ORDER_REPEAT, "hrif", NO_TARGET));
    run_seconds(world, 60);
    assert_true(player_count_of(world, 0, guard) == 1 && !count_events(world, EVENT_REFUSED));
    world->players[0].gold = ARENA_GOODS;
    run_until(world, player_count_of(world, 0, ranger) == 2, 100);
    assert_int_equal(player_count_of(world, 0, guard), 3);
    instruct(world, barracks, ORDER_CANCEL, NO_TARGET);
    instruct_code(world, barracks, ORDER_REPEAT, "hrif", NO_TARGET);
    run_seconds(world, 60);
    assert_int_equal(count_events(world, EVENT_TRAINED), 5);
}

static void x22_a_mixed_group_ends_up_repeating_alike(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *barracks[] = {spawn(world, 0, "hbar", 0, 0), spawn(world, 0, "hbar", 640, 0)};
    unit_order repeat = {.kind = ORDER_REPEAT, .code = rawcode_of("hfoo")};
    order_give(world, barracks[1], repeat, false);
    for (int press = 1; press <= 2; press++) {
        assert_accepted(order_all(world, barracks, 2, repeat, (order_manner){0}));
        for (size_t i = 0; i < 2; i++)
            assert_int_equal(code_list_has(&barracks[i]->production.repeats, repeat.code), press == 1);
    }
}

static void s14_a_second_caster_casts_and_a_group_order_spares_those_who_channel(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *units[] = {spawn_caster(world, "Hamg", "AHbz"), spawn_caster(world, "Hamg", "AHbz"),
                         spawn(world, 0, "hfoo", 0, 300)};
    unit_order hail = {.kind = ORDER_CAST, .code = rawcode_of("AHbz"), .target = target_point(at(500, 0))};
    assert_accepted(order_all(world, units, 2, hail, (order_manner){0}));
    assert_int_equal(units[0]->order.kind, ORDER_CAST);
    assert_accepted(order_all(world, units, 2, hail, (order_manner){0}));
    world_tick(world);
    assert_accepted(order_all(world, units, 3, to_point(ORDER_SMART, -2000, 0), (order_manner){0}));
    run_seconds(world, 1);
    assert_accepted(order_all(world, units, 3, (unit_order){.kind = ORDER_HOLD}, (order_manner){0}));
    assert_true(spell_is_channelled(units[0]) && spell_is_channelled(units[1]) && units[2]->order.kind == ORDER_HOLD);
    order_all(world, units, 1, to_point(ORDER_MOVE, -2000, 0), (order_manner){0});
    assert_true(!spell_is_channelled(units[0]) && spell_is_channelled(units[1]));
    order_all(world, units, 3, (unit_order){.kind = ORDER_STOP}, (order_manner){0});
    assert_false(spell_is_channelled(units[1]));
}

static void a_bombard_shells_ground_that_it_cannot_see(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *units[] = {spawn(world, 0, "hmtm", -1500, 0), spawn(world, 0, "hfoo", -1500, 200)};
    const sim_unit *enemy = spawn_dummy(world, 1, "hkni", 500, 0);
    assert_int_equal(order_give(world, units[1], to_point(ORDER_ATTACK_GROUND, 500, 0), false), REFUSAL_UNABLE);
    assert_accepted(order_all(world, units, 2, to_point(ORDER_ATTACK_GROUND, 500, 0), (order_manner){0}));
    run_until(world, enemy->hits == 3, 20);
    assert_true(is_near(world, units[0], -540, 0, 20) && unit_is_idle(world, units[1]));
    order_give(world, units[0], to_point(ORDER_MOVE, -1500, 0), true);
    run_until(world, is_near(world, units[0], -1500, 0, 1), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(x16_a_formation_keeps_the_present_speed_of_its_slowest),
        ARENA_TEST(x16_without_formation_each_has_its_own_speed_and_all_end_spread_round_the_goal),
        ARENA_TEST(x20_a_patrol_loops_through_its_points_and_its_start),
        ARENA_TEST(x21_a_group_spreads_evenly_along_a_line_and_no_ways_cross),
        ARENA_TEST(x21_too_many_for_the_line_stand_in_rows_behind_it),
        ARENA_TEST(x22_skip_drops_the_present_order_and_undo_the_last_with_its_price),
        ARENA_TEST(x22_recruits_pass_the_rally_s_waypoints),
        ARENA_TEST(x22_repeated_recruits_take_turns_wait_for_gold_and_stop_when_told),
        ARENA_TEST(x22_a_mixed_group_ends_up_repeating_alike),
        ARENA_TEST(s14_a_second_caster_casts_and_a_group_order_spares_those_who_channel),
        ARENA_TEST(a_bombard_shells_ground_that_it_cannot_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
