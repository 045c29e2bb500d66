/* Nothing that a player's units do, and no id, tells of what the player has not seen. */
#include "sim/creation.h"
#include "sim/economy/construction.h"
#include "sim/ground/gates.h"
#include "sim/ground/trees.h"
#include "sim/orders/group.h"
#include "sim/save.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "tests/base/testing.h"

#include <stdlib.h>

enum {
    BIRTHS = 4000
};

static void g10_hidden_ids_show_neither_count_nor_order_and_never_repeat(void **state)
{
    game_world *world = ARENA_WORLD;
    unit_id ids[BIRTHS], sorted[BIRTHS];
    size_t rises = 0, near_neighbours = 0;
    for (size_t i = 0; i < BIRTHS; i++) {
        if (i == 2)
            world_hide_ids(world, 12345);
        sim_unit *unit = spawn(world, 1, "hfoo", 0, 0);
        sorted[i] = ids[i] = unit->id;
        assert_ptr_equal(world_unit(world, ids[i]), unit);
        unit_remove(world, unit);
        assert_null(world_unit(world, ids[i]));
        assert_int_equal(world_birth_order(world, ids[i]), i + 1);
        rises += i > 2 && ids[i] > ids[i - 1];
        near_neighbours += i > 2 && abs((int)ids[i] - (int)ids[i - 1]) < BIRTHS;
    }
    assert_true(ids[0] == 1 && ids[1] == 2);
    assert_in_range(rises, BIRTHS * 45 / 100, BIRTHS * 55 / 100);
    assert_in_range(near_neighbours, 0, 10);
    sort_keys(sorted, BIRTHS);
    for (size_t i = 1; i < BIRTHS; i++)
        assert_int_not_equal(sorted[i], sorted[i - 1]);
    world_sort_by_birth(world, sorted, BIRTHS);
    assert_memory_equal(sorted, ids, sizeof ids);
}

static void a_loaded_world_keeps_its_secret(void **state)
{
    game_world *world = ARENA_WORLD;
    world_hide_ids(world, 77);
    unit_id ids[20];
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        ids[i] = spawn(world, 0, "hpea", 100 * (int32_t)i, 0)->id;
    game_world *copy = arena_copy_world(*state, world);
    world_hide_ids(copy, 78);
    assert_memory_equal(copy->changes.touched, ids, sizeof ids);
    assert_int_equal(spawn(copy, 1, "hfoo", 0, 900)->id, spawn(world, 1, "hfoo", 0, 900)->id);
    world_destroy(copy);
}

/* Two worlds that look the same to player 0, whose first unit is the same in both. */
typedef struct {
    arena *places[2];
    game_world *worlds[2];
    sim_unit *units[2];
} twins;

static int twins_set_up(void **state)
{
    twins *pair = *state = memory_allocate(1, sizeof *pair);
    for (size_t i = 0; i < 2; i++) {
        pair->places[i] = arena_create(1);
        pair->worlds[i] = pair->places[i]->world;
        pair->units[i] = spawn(pair->worlds[i], 0, "hpea", -2400, -1000);
    }
    return 0;
}

static int twins_tear_down(void **state)
{
    twins *pair = *state;
    arena_destroy(pair->places[0]);
    arena_destroy(pair->places[1]);
    free(pair);
    return 0;
}

#define TWINS_TEST(name) cmocka_unit_test_setup_teardown(name, twins_set_up, twins_tear_down)

static void order_both(twins *pair, order_kind kind, const char *code, order_target target)
{
    unit_order order = {.kind = kind, .code = code ? rawcode_of(code) : 0, .target = target};
    refusal reason = order_group(pair->worlds[0], 0, &pair->units[0]->id, 1, order, (order_manner){0});
    assert_int_equal(order_group(pair->worlds[1], 0, &pair->units[1]->id, 1, order, (order_manner){0}), reason);
}

static void assert_same_walk(twins *pair, int seconds)
{
    point start = unit_position(pair->worlds[0], pair->units[0]);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_tick(pair->worlds[0]);
        world_tick(pair->worlds[1]);
        assert_true(point_equal(unit_position(pair->worlds[0], pair->units[0]),
                                unit_position(pair->worlds[1], pair->units[1])));
    }
    assert_false(point_within(unit_position(pair->worlds[0], pair->units[0]), start, FIXED(100 * seconds)));
}

/* From south to north, with no gap. */
static void build_wall(game_world *world, int32_t x, int32_t south, int32_t north)
{
    for (int32_t y = south; y <= north; y += 128)
        spawn(world, 1, "hhou", x, y);
}

static void look_at(game_world *world, int32_t x, int32_t y)
{
    sim_unit *scout = spawn(world, 0, "nzep", x, y);
    world_tick(world);
    unit_remove(world, scout);
}

static void a_route_ignores_a_wall_until_it_is_seen_and_then_goes_round(void **state)
{
    twins *pair = *state;
    build_wall(pair->worlds[1], 512, -1536, -512);
    order_both(pair, ORDER_MOVE, NULL, target_point(at(2000, -1000)));
    assert_same_walk(pair, 7);
    game_world *copy = arena_copy_world(pair->places[1], pair->worlds[1]);
    run_seconds(pair->worlds[1], 20);
    run_seconds(copy, 20);
    assert_true(is_near(pair->worlds[1], pair->units[1], 2000, -1000, 1));
    assert_int_equal(world_hash(copy), world_hash(pair->worlds[1]));
    world_destroy(copy);
}

static void a_goal_behind_an_unseen_wall_or_under_it_seems_free(void **state)
{
    twins *pair = *state;
    build_wall(pair->worlds[1], 512, -4096, 4096);
    assert_true(player_can_walk(pair->worlds[1], 0, at(-2400, -1000), at(2000, 0), 0));
    assert_false(player_can_walk(pair->worlds[1], 1, at(-2400, -1000), at(2000, 0), 0));
    order_both(pair, ORDER_MOVE, NULL, target_point(at(512, 700)));
    assert_same_walk(pair, 6);
}

static void a_wall_that_fell_in_the_fog_is_still_walked_round(void **state)
{
    twins *pair = *state;
    for (size_t i = 0; i < 2; i++) {
        build_wall(pair->worlds[i], 512, -1536, -512);
        look_at(pair->worlds[i], 512, -1000);
    }
    for (sim_unit *unit = NULL; (unit = world_next_unit(pair->worlds[1], unit));)
        if (unit->owner == 1)
            unit_kill(pair->worlds[1], unit, NULL);
    order_both(pair, ORDER_MOVE, NULL, target_point(at(2000, -1000)));
    assert_same_walk(pair, 7);
    assert_false(is_near(pair->worlds[1], pair->units[1], -2400 + 7 * 190, -1000, 150));
}

static void fell_the_wood(game_world *world)
{
    for (uint32_t tree = 0; tree < world->tree_count; tree++)
        world_fell_tree(world, tree);
}

static void trees_that_fell_unseen_are_still_walked_round_and_sought(void **state)
{
    twins *pair = *state;
    fell_the_wood(pair->worlds[1]);
    order_both(pair, ORDER_MOVE, NULL, target_point(at(WOOD_X + 128, 3600)));
    assert_same_walk(pair, 4);
    order_both(pair, ORDER_HARVEST, NULL, target_tree(1));
    assert_same_walk(pair, 4);
    run_until(pair->worlds[1], pair->units[1]->order.kind == ORDER_NONE, 15);
}

static void a_site_is_judged_by_what_the_player_knows(void **state)
{
    game_world *world = ARENA_WORLD;
    spawn(world, 0, "hpea", -3000, -3000);
    const unit_type *hall = rules_type(world->rules, rawcode_of("htow"));
    sim_unit *farm = spawn(world, 1, "hhou", 0, 0), *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 2048, 2048);
    fell_the_wood(world);
    assert_int_equal(order_check_site(world, 0, hall, at(0, 0)), REFUSAL_NONE);
    assert_int_equal(order_check_site(world, 0, hall, at(2048, 1408)), REFUSAL_NONE);
    assert_int_equal(order_check_site(world, 0, hall, at(WOOD_X, WOOD_Y)), REFUSAL_BLOCKED);

    look_at(world, 0, 0);
    look_at(world, 2048, 2048);
    look_at(world, WOOD_X, WOOD_Y);
    unit_remove(world, farm);
    unit_remove(world, mine);
    assert_int_equal(order_check_site(world, 0, hall, at(0, 0)), REFUSAL_BLOCKED);
    assert_int_equal(order_check_site(world, 0, hall, at(2048, 1408)), REFUSAL_NEAR_MINE);
    assert_int_equal(order_check_site(world, 0, hall, at(WOOD_X, WOOD_Y)), REFUSAL_NONE);

    look_at(world, 0, 0);
    assert_int_equal(order_check_site(world, 0, hall, at(0, 0)), REFUSAL_NONE);
}

static void a_worker_walks_on_to_a_mine_that_ran_out_unseen(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", -2400, 0), *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 1024, 0);
    look_at(world, 1024, 0);
    assert_accepted(instruct(world, worker, ORDER_HARVEST, target_unit(mine->id)));
    run_seconds(world, 1);
    unit_kill(world, mine, NULL);
    run_until(world, worker->order.kind != ORDER_HARVEST, 20);
    assert_true(is_near(world, worker, 1024, 0, 1200));
}

static void a_blind_unit_feels_its_way_round_a_wall(void **state)
{
    arena *place = *state;
    game_world *world = place->world;
    ((unit_type *)rules_type(&place->rules, rawcode_of("hpea")))->sight = 0;
    sim_unit *worker = spawn(world, 0, "hpea", -500, 0);
    build_wall(world, 480, -384, 384);
    instruct(world, worker, ORDER_MOVE, target_point(at(1200, 0)));
    run_until(world, is_near(world, worker, 1200, 0, 1), 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(g10_hidden_ids_show_neither_count_nor_order_and_never_repeat),
        ARENA_TEST(a_loaded_world_keeps_its_secret),
        TWINS_TEST(a_route_ignores_a_wall_until_it_is_seen_and_then_goes_round),
        TWINS_TEST(a_goal_behind_an_unseen_wall_or_under_it_seems_free),
        TWINS_TEST(a_wall_that_fell_in_the_fog_is_still_walked_round),
        TWINS_TEST(trees_that_fell_unseen_are_still_walked_round_and_sought),
        ARENA_TEST(a_site_is_judged_by_what_the_player_knows),
        ARENA_TEST(a_worker_walks_on_to_a_mine_that_ran_out_unseen),
        ARENA_TEST(a_blind_unit_feels_its_way_round_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
