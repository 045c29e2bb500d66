#include "base/memory.h"
#include "content/warcraft/map/doodads.h"
#include "sim/nav/grid.h"
#include "sim/nav/rooms.h"
#include "tests/base/testing.h"
#include "tests/content/warcraft_fixture.h"

#include <stdlib.h>

enum {
    SIDE = 24,
    BANK_LEVEL = 3
};

static int set_up(void **state)
{
    map_create(*state = memory_allocate(1, sizeof(game_map)), SIDE, SIDE);
    return 0;
}

static int tear_down(void **state)
{
    map_free(*state);
    free(*state);
    return 0;
}

/* Straight through the middle: the vertices where east * x + north * y is within `reach` of zero. */
typedef struct {
    int32_t east, north, reach;
} band;

static void shape(game_map *map, band area, map_vertex inside, map_vertex outside)
{
    map_free(map);
    map_create(map, SIDE, SIDE);
    for (int32_t row = 0; row <= SIDE; row++) {
        for (int32_t column = 0; column <= SIDE; column++) {
            int32_t distance = abs(area.east * (column - SIDE / 2) + area.north * (row - SIDE / 2));
            *map_vertex_at(map, column, row) = distance <= area.reach ? inside : outside;
        }
    }
    map_derive_cells(map);
}

static void dig(game_map *map, band area, water_depth water)
{
    shape(map, area, (map_vertex){.level = 1, .water = (uint8_t)water}, (map_vertex){.level = BANK_LEVEL});
}

static uint32_t place_all(game_map *map, const fixture_doodad *doodads, size_t count)
{
    map_members members;
    fixture_build(&members, fixture_editions[0]);
    fixture_place_doodads(&members, fixture_editions[0], doodads, count);
    const byte_writer *types_file = &members.contents[MEMBER_DESTRUCTIBLES], *list = &members.contents[MEMBER_DOODADS];
    destructible_types types = {0};
    doodad_census census = {0};
    static const map_info info;
    assert_true(destructible_types_read(&types, reader_of(types_file), NULL));
    assert_true(doodads_read(map, reader_of(list), &info, &types, &census, NULL));
    free(types.items);
    members_free(&members);
    return census.stock_trees;
}

static void place(game_map *map, const char *code, float degrees)
{
    place_all(map, &(fixture_doodad){code, 0, 0, degrees, .life_percent = 100}, 1);
}

static point at(int32_t x, int32_t y)
{
    return (point){FIXED(x), FIXED(y)};
}

static bool can_walk(const game_map *map, point from, point to)
{
    nav_grid *nav = nav_create(map);
    for (size_t i = 0; i < map->tree_count; i++)
        nav_stamp(nav, nav_footprint(nav, map->trees[i].at, TREE_CELLS, TREE_CELLS));
    assert_true(nav_can_stand(nav, from) && nav_can_stand(nav, to));
    bool reaches = nav_can_reach(nav, from, to, 0);
    nav_destroy(nav);
    return reaches;
}

static bool can_cross(const game_map *map, band area)
{
    return can_walk(map, at(area.east * 1100, area.north * 1100), at(area.east * -1100, area.north * -1100));
}

static void a_bridge_joins_the_banks_and_is_paved_at_their_level(void **state)
{
    static const struct {
        const char *code;
        band river;
    } cases[] = {{"LT00", {0, 1, 1}}, {"YT18", {1, 0, 3}}, {"YT09", {1, -1, 4}}, {"YT09", {1, 1, 4}},
                 {"EB07", {1, 1, 4}}, {"YT50", {1, 0, 4}}, {"ITib", {1, 0, 2}},  {"B003", {1, 0, 1}},
                 {"LT02", {1, 0, 3}}, {"LTt1", {1, -1, 5}}};
    game_map *map = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        dig(map, cases[i].river, WATER_DEEP);
        assert_false(can_cross(map, cases[i].river));
        place(map, cases[i].code, 0);
        if (!can_cross(map, cases[i].river))
            fail_msg("case %zu: %s joins nothing", i, cases[i].code);
        const map_vertex *middle = map_vertex_near(map, at(0, 0));
        assert_true(middle->level == BANK_LEVEL && middle->ground == GROUND_ROAD && middle->water == WATER_NONE);
        assert_int_equal(map_cell_at(map, at(0, 0)), CELL_NO_BUILD);
    }
}

static void a_bridge_is_no_way_up_from_the_floor_of_a_chasm(void **state)
{
    static const band chasms[] = {{1, 0, 2}, {1, 1, 3}};
    game_map *map = *state;
    for (size_t i = 0; i < COUNT_OF(chasms); i++) {
        dig(map, chasms[i], WATER_NONE);
        place(map, i ? "LT05" : "LT06", 0);
        assert_true(can_cross(map, chasms[i]));
        assert_false(can_walk(map, at(chasms[i].north * -1000, 1000), at(0, 0)));
    }
}

static void a_fallen_bridge_or_a_blocked_one_joins_nothing(void **state)
{
    const band river = {1, 0, 2};
    game_map *map = *state;
    dig(map, river, WATER_DEEP);
    place_all(map, &(fixture_doodad){"LT06", 0, 0, 90, .life_percent = 0}, 1);
    assert_false(can_cross(map, river));
    const fixture_doodad walled[] = {{"LTw2", 0, 0, 270, .life_percent = 100}, {"LT06", 0, 0, 90, .life_percent = 100}};
    place_all(map, walled, COUNT_OF(walled));
    assert_false(can_cross(map, river));
}

static void two_bridges_end_to_end_span_a_wide_river(void **state)
{
    const band river = {1, 0, 6};
    const fixture_doodad halves[] = {{"LT06", -512, 0, 90, .life_percent = 100},
                                     {"LT06", 512, 0, 90, .life_percent = 100}};
    game_map *map = *state;
    dig(map, river, WATER_DEEP);
    place_all(map, halves, COUNT_OF(halves));
    assert_true(can_cross(map, river));
    assert_int_equal(map_level_at(map, at(0, 0)), BANK_LEVEL);
}

static void a_gate_or_rock_closes_a_pass_until_its_barricades_are_felled(void **state)
{
    static const struct {
        const char *code;
        float degrees;
        band pass;
    } cases[] = {{"LTg1", 270, {1, 0, 2}},  {"DTg7", 0, {0, 1, 2}},   {"LTe2", 270, {1, 1, 3}},
                 {"ZTg2", 270, {1, -1, 3}}, {"ITx4", 180, {1, 1, 3}}, {"DTrc", 33, {1, 0, 0}}};
    game_map *map = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        band pass = cases[i].pass, way = {-pass.north, pass.east, 0};
        shape(map, pass, (map_vertex){0}, (map_vertex){.water = WATER_DEEP});
        place(map, cases[i].code, cases[i].degrees);
        if (can_cross(map, way))
            fail_msg("case %zu: %s closes nothing", i, cases[i].code);
        assert_int_equal(map->trees[0].kind, TREE_BARRICADE);
        map->tree_count = 0;
        assert_true(can_cross(map, way));
    }
}

static void a_wall_blocks_for_good_and_shows(void **state)
{
    game_map *map = *state;
    place(map, "LTw1", 270);
    assert_true(map_cell_at(map, at(-140, 140)) & map_cell_at(map, at(140, -140)) & CELL_NO_WALK);
    assert_int_equal(map_cell_at(map, at(80, 80)), 0);
    assert_true(map->tree_count == 0 && map->scenery_count > 1 && map->scenery[0].kind == SCENERY_RUIN);
}

static void a_maps_own_type_acts_as_its_base_with_its_own_footprint(void **state)
{
    const fixture_doodad doodads[] = {{"B000", -640, 0, 270, .life_percent = 100},
                                      {"B001", 0, 0, 270, .life_percent = 100},
                                      {"B001", 640, 0, 0, .life_percent = 100},
                                      {"B002", 0, 640, 270, .life_percent = 100},
                                      {"B004", 0, -640, 270, .life_percent = 100}};
    game_map *map = *state;
    assert_int_equal(place_all(map, doodads, COUNT_OF(doodads)), 0);
    assert_true(map->tree_count == 1 && map->trees[0].kind == TREE_AUTUMN);
    assert_true(map_cell_at(map, at(127, 0)) & map_cell_at(map, at(640, 127)) & CELL_NO_WALK);
    assert_int_equal(map_cell_at(map, at(129, 0)) | map_cell_at(map, at(0, 33)) | map_cell_at(map, at(673, 0)), 0);
    assert_int_equal(map_cell_at(map, at(0, -640)), CELL_NO_BUILD);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(a_bridge_joins_the_banks_and_is_paved_at_their_level),
        TEST(a_bridge_is_no_way_up_from_the_floor_of_a_chasm),
        TEST(a_fallen_bridge_or_a_blocked_one_joins_nothing),
        TEST(two_bridges_end_to_end_span_a_wide_river),
        TEST(a_gate_or_rock_closes_a_pass_until_its_barricades_are_felled),
        TEST(a_wall_blocks_for_good_and_shows),
        TEST(a_maps_own_type_acts_as_its_base_with_its_own_footprint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
