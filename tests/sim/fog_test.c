#include "base/memory.h"
#include "base/random.h"
#include "sim/fog/save.h"
#include "sim/fog/state.h"
#include "tests/base/testing.h"

#include <stdlib.h>

enum {
    TILES = 70,
    BITMAP_WORDS = 2 * (TILES + 1)
};

static point tile(int32_t x, int32_t y)
{
    return (point){FIXED(x * TILE_SIZE), FIXED(y * TILE_SIZE)};
}

static fog_viewer watcher(int32_t x, int32_t y, uint8_t owner)
{
    return (fog_viewer){tile(x, y), FIXED(10 * TILE_SIZE), owner, false};
}

/* Flat, but for a ridge that runs north to south from 20 to 22 tiles east of the centre. */
static fog_map *create_fog(void)
{
    game_map map = {0};
    map_create(&map, TILES, TILES);
    for (int32_t row = 0; row <= TILES; row++)
        for (int32_t column = 20; column <= 22; column++)
            map_vertex_at(&map, TILES / 2 + column, row)->level++;
    fog_map *fog = fog_create(&map);
    map_free(&map);
    return fog;
}

static int open_fog(void **state)
{
    *state = create_fog();
    return 0;
}

static int close_fog(void **state)
{
    fog_destroy(*state);
    return 0;
}

static void sight_is_a_disc_that_leaves_explored_ground_behind(void **state)
{
    fog_map *fog = *state;
    fog_set_viewer(fog, 3, watcher(0, 0, 0));
    assert_int_equal(fog_watchers(fog, tile(-10, 0)), 1);
    assert_true(fog_is_visible(fog, 0, tile(7, 7)));
    assert_false(fog_is_explored(fog, 0, tile(8, 8)));
    fog_move_viewer(fog, 3, tile(1, 0));
    assert_false(fog_is_visible(fog, 0, tile(-10, 0)));
    assert_true(fog_is_explored(fog, 0, tile(-10, 0)));
    assert_false(fog_is_explored(fog, 1, tile(0, 0)));
    assert_int_equal(fog_area_watchers(fog, tile(12, 0), FIXED(TILE_SIZE)), 1);
    fog_remove_viewer(fog, 3);
    assert_int_equal(fog_watchers(fog, tile(1, 0)), 0);
}

static void high_ground_hides_itself_and_what_is_behind_except_from_the_air(void **state)
{
    fog_map *fog = *state;
    fog_viewer flyer = watcher(16, 0, 2);
    flyer.flying = true;
    fog_set_viewer(fog, 0, watcher(16, 0, 0));
    fog_set_viewer(fog, 1, watcher(21, 0, 1));
    fog_set_viewer(fog, 2, flyer);
    assert_int_equal(fog_watchers(fog, tile(19, 0)), 7);
    for (int32_t y = -4; y <= 4; y++)
        for (int32_t x = 20; x <= 25; x++)
            assert_int_equal(fog_watchers(fog, tile(x, y)), 6);
}

static void a_tree_is_seen_and_hides_what_is_behind_until_it_falls(void **state)
{
    fog_map *fog = *state;
    fog_set_viewer(fog, 0, watcher(0, 0, 0));
    for (int32_t x = -1; x <= 1; x++)
        for (int32_t y = -1; y <= 1; y++) {
            if (x == 0 && y == 0)
                continue;
            fog_add_tree(fog, tile(3 * x, 3 * y));
            assert_true(fog_is_visible(fog, 0, tile(3 * x, 3 * y)));
            assert_false(fog_is_visible(fog, 0, tile(6 * x, 6 * y)));
            fog_remove_tree(fog, tile(3 * x, 3 * y));
            assert_true(fog_is_visible(fog, 0, tile(6 * x, 6 * y)));
        }
}

static void shared_vision_is_one_way_and_what_it_explored_stays(void **state)
{
    fog_map *fog = *state;
    fog_set_viewer(fog, 0, watcher(-20, 0, 0));
    fog_set_viewer(fog, 1, watcher(5, 0, 1));
    fog_share(fog, 1, 0, true);
    fog_share(fog, 0, 2, true);
    assert_int_equal(fog_watchers(fog, tile(5, 0)), 3);
    assert_int_equal(fog_watchers(fog, tile(-20, 0)), 5);
    fog_move_viewer(fog, 1, tile(5, 25));
    fog_share(fog, 1, 0, false);
    assert_false(fog_is_visible(fog, 0, tile(5, 25)));
    assert_true(fog_is_explored(fog, 0, tile(5, 0)) && fog_is_explored(fog, 0, tile(5, 25)));
}

static void switching_the_fog_off_explores_nothing(void **state)
{
    fog_map *fog = *state;
    fog_enable(fog, false);
    assert_true(fog_is_visible(fog, 4, tile(9, 9)) && fog_is_explored(fog, 4, tile(9, 9)));
    fog_enable(fog, true);
    assert_false(fog_is_explored(fog, 4, tile(9, 9)));
}

static void change_at_random(fog_map *fog, random_state *random)
{
    uint32_t slot = random_below(random, 20);
    int32_t x = random_between(random, -40, 40), y = random_between(random, -40, 40);
    uint32_t choice = random_below(random, 10);
    if (choice < 3)
        fog_set_viewer(fog, slot,
                       (fog_viewer){tile(x, y), FIXED(random_below(random, 2400)), (uint8_t)(slot % 3), x % 5 == 0});
    else if (choice < 6)
        fog_move_viewer(fog, slot, tile(x / 4, y / 4));
    else if (choice == 6)
        fog_remove_viewer(fog, slot);
    else if (choice == 7)
        fog_share(fog, (uint8_t)(slot % 3), (uint8_t)(slot / 7), x > 0);
    else
        (choice == 8 ? fog_add_tree : fog_remove_tree)(fog, tile(x / 4, y / 4));
}

/* Reading builds every count from nothing, so it is the oracle for the changes made bit by bit. */
static void random_changes_leave_the_fog_that_a_saved_copy_rebuilds(void **state)
{
    fog_map *fog = *state;
    random_state random = {9};
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < 50; i++)
            change_at_random(fog, &random);
        byte_writer writer = {0};
        fog_write(fog, &writer);
        byte_reader reader = reader_of(&writer);
        fog_map *copy = create_fog();
        for (int32_t vertex = 0; vertex < fog->columns * fog->rows; vertex++)
            sight_set_trees(&copy->terrain, vertex % fog->columns, vertex / fog->columns, fog->terrain.trees[vertex]);
        assert_true(fog_read(copy, &reader) && reader_finished(&reader));
        for (uint8_t giver = 0; giver < 3; giver++)
            for (uint8_t receiver = 0; receiver < 3; receiver++)
                fog_share(copy, giver, receiver, fog->receivers[giver] >> receiver & 1);
        for (uint8_t player = 0; player < 3; player++) {
            uint64_t ours[2][BITMAP_WORDS], theirs[2][BITMAP_WORDS];
            fog_copy_bitmaps(fog, player, ours[0], ours[1]);
            fog_copy_bitmaps(copy, player, theirs[0], theirs[1]);
            assert_memory_equal(ours, theirs, sizeof ours);
            for (int32_t column = 0; column <= TILES; column++)
                assert_int_equal(ours[0][2 * round + column / 64] >> column % 64 & 1,
                                 fog_is_visible(fog, player, tile(column - TILES / 2, round - TILES / 2)));
        }
        fog_destroy(copy);
        writer_free(&writer);
    }
}

#define IN_FOG(test) cmocka_unit_test_setup_teardown(test, open_fog, close_fog)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOG(sight_is_a_disc_that_leaves_explored_ground_behind),
        IN_FOG(high_ground_hides_itself_and_what_is_behind_except_from_the_air),
        IN_FOG(a_tree_is_seen_and_hides_what_is_behind_until_it_falls),
        IN_FOG(shared_vision_is_one_way_and_what_it_explored_stays),
        IN_FOG(switching_the_fog_off_explores_nothing),
        IN_FOG(random_changes_leave_the_fog_that_a_saved_copy_rebuilds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
