#include "base/memory.h"
#include "base/text.h"
#include "os/system.h"
#include "script/inspection.h"
#include "sim/creation.h"
#include "sim/nav/grid.h"
#include "sim/nav/rooms.h"
#include "sim/orders/give.h"
#include "sim/save.h"
#include "sim/tick.h"
#include "sim/units/lifecycle.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"
#include "tests/content/warcraft_fixture.h"
#include "tests/script/stage.h"

static stage *load(const char *name)
{
    stage *play = stage_create();
    if (!stage_load(play, name, 1))
        fail_msg("%s", play->error.text);
    return play;
}

static nav_grid *paths_with_trees(const game_map *map)
{
    nav_grid *nav = nav_create(map);
    for (size_t i = 0; i < map->tree_count; i++)
        nav_stamp(nav, nav_footprint(nav, map->trees[i].at, TREE_CELLS, TREE_CELLS));
    return nav;
}

static void everything_on_every_map_can_be_walked_to_and_starts_at_peace(void **state)
{
    map_list list;
    map_list_find(&list, &disk_files, NULL);
    assert_int_equal(list.count, 7);
    for (const map_entry *entry = list.entries; entry < list.entries + list.count; entry++) {
        stage *play = load(entry->name);
        const game_map *map = &play->map;
        nav_grid *nav = paths_with_trees(map);
        for (const map_placement *unit = map->placements; unit < map->placements + map->placement_count; unit++) {
            if (!nav_can_stand(nav, unit->at) || !nav_can_reach(nav, map->slots[0].start, unit->at, 0))
                fail_msg("%s: %d, %d", entry->name, fixed_round(unit->at.x), fixed_round(unit->at.y));
        }
        nav_destroy(nav);
        stage_start(play);
        stage_run(play, 100);
        for (const sim_unit *unit = NULL; (unit = world_next_unit(play->world, unit));)
            assert_int_equal(unit->hits, 0);
        assert_string_equal(play->printed, "");
        stage_destroy(play);
    }
    map_list_free(&list);
}

static point mirrored(point at, point signs)
{
    return (point){at.x * signs.x, at.y * signs.y};
}

static void assert_symmetric(const game_map *map, point signs)
{
    nav_grid *nav = paths_with_trees(map);
    for (int32_t i = 0; i < map_cell_width(map) * map_cell_height(map); i++) {
        point at = {i % map_cell_width(map) * 2 + 1, i / map_cell_width(map) * 2 + 1};
        at = point_add(map->origin, (point){at.x * FIXED(CELL_SIZE / 2), at.y * FIXED(CELL_SIZE / 2)});
        assert_int_equal(nav_can_build(nav, nav_footprint(nav, at, 1, 1)),
                         nav_can_build(nav, nav_footprint(nav, mirrored(at, signs), 1, 1)));
        assert_int_equal(map_cell_at(map, at), map_cell_at(map, mirrored(at, signs)));
    }
    nav_destroy(nav);
    const map_placement *end = map->placements + map->placement_count;
    for (const map_placement *unit = map->placements; unit < end; unit++) {
        const map_placement *twin = map->placements;
        while (twin < end && !(twin->type == unit->type && twin->gold == unit->gold &&
                               point_within(twin->at, mirrored(unit->at, signs), FIXED(3 * TILE_SIZE))))
            twin++;
        assert_true(twin < end);
    }
}

static void melee_maps_give_every_player_the_same_land(void **state)
{
    static const char *const turned[] = {"skirmish", "frost-hollow"}, *const folded[] = {"four-banners", "six-crowns"};
    for (size_t i = 0; i < COUNT_OF(turned); i++) {
        stage *duel = load(turned[i]), *teams = load(folded[i]);
        assert_symmetric(&duel->map, (point){-1, -1});
        assert_symmetric(&teams->map, (point){-1, 1});
        assert_symmetric(&teams->map, (point){1, -1});
        stage_destroy(duel);
        stage_destroy(teams);
    }
}

static void a_melee_match_starts_with_towns_and_ends_with_the_last_building(void **state)
{
    stage *play = load("four-banners");
    play->map.slots[3].kind = SLOT_EMPTY;
    stage_start(play);
    assert_string_equal(stage_lua(play, "for i = 0, 3 do print(#GetUnitsOfPlayer(Player(i)), "
                                        "GetPlayerState(Player(i), PLAYER_STATE_RESOURCE_GOLD)) end"),
                        "6\t500\n6\t500\n6\t500\n0\t0");
    assert_true(players_are_allied(play->world, 0, 1) && player_is_hostile(play->world, 0, 2));
    assert_int_equal(play->requests[SCRIPT_RESERVE_HERO_BUTTONS].count, 3);
    stage_lua(play, "KillUnit(GetUnitsOfPlayer(Player(2))[1])");
    stage_run(play, 40);
    assert_int_equal(play->request_counts[SCRIPT_END_MATCH], 3);
    assert_int_equal(play->world->players[1].outcome, OUTCOME_VICTORY);
    stage_destroy(play);
}

static void a_camp_drops_its_items_and_the_gate_behind_it_leads_across_the_map(void **state)
{
    stage *play = load("frost-hollow");
    stage_start(play);
    stage_lua(play, "for _, u in ipairs(GetUnitsInRange(-4096, 640, 256)) do "
                    "if GetOwningPlayer(u) == Player(PLAYER_NEUTRAL_AGGRESSIVE) then KillUnit(u) end end "
                    "Gate = GetUnitsInRange(-4608, 640, 1)[1] U = CreateUnit(Player(0), 'hfoo', -4200, 640) "
                    "IssueTargetOrder(U, 'smart', Gate)");
    stage_run(play, 3 * TICKS_PER_SECOND);
    assert_string_equal(stage_lua(play, "print(#GetItemsInRange(-4096, 640, 256), GetUnitY(U) > 4000)"), "2\ttrue");
    stage_destroy(play);
}

static void the_last_to_surrender_wins(void **state)
{
    stage *play = load("skirmish");
    stage_start(play);
    script_surrender(play->script, 1);
    stage_run(play, 40);
    assert_int_equal(play->world->players[0].outcome, OUTCOME_VICTORY);
    stage_destroy(play);
}

static void a_crate_and_a_rock_drop_their_items_once_when_they_are_cleared(void **state)
{
    static const fixture_doodad doodads[] = {{"LTcr", 320, 320, 270, 100, .drop = "phea"},
                                             {"LTrc", 896, 320, 270, 100, .table = 2},
                                             {"LTbr", 320, 0, 270, 100, .table = 9},
                                             {"LTcr", 768, 896, 270, 0, .drop = "pman"}};
    fixture_versions versions = fixture_editions[FIXTURE_EDITIONS - 1];
    map_members members;
    fixture_build(&members, versions);
    fixture_add_table_and_region(&members);
    fixture_place_doodads(&members, versions, doodads, COUNT_OF(doodads));
    fixture_place_units(&members, versions, NULL, 0);
    fixture_write_archive(&members, scratch_path(*state, "crates.w3x"), 0);
    members_free(&members);
    stage *play = load(scratch_path(*state, "crates.w3x"));
    stage_start(play);
    game_world *world = play->world;
    assert_contains(play->printed, "war3map.doo: damaged or missing drop tables: 1;");
    assert_true(world->item_count == 1 && world->items[0].code == ITEM_STAND_IN && world->tree_count == 5);

    byte_writer saved = {0};
    world_write(&saved, world);
    byte_reader reader = reader_of(&saved);
    world = world_read(&reader, world->rules, world->map);
    for (uint32_t tree = 0; tree < world->tree_count; tree++) {
        world->trees[tree].lumber = 1;
        sim_unit *worker = unit_create(world, 0, rawcode_of("hpea"), world->trees[tree].at, 0);
        order_give(world, worker, (unit_order){.kind = ORDER_HARVEST, .target = target_tree(tree)}, false);
    }
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
        world_tick(world);
    assert_int_equal(world->item_count, 3);
    assert_true(world->items[1].code + world->items[2].code == rawcode_of("phea") + rawcode_of("bspd"));
    for (size_t i = 1; i < 3; i++)
        assert_true(point_within(world->items[i].at,
                                 (point){FIXED(world->items[i].code == rawcode_of("phea") ? 320 : 896), FIXED(320)},
                                 FIXED(128)));
    world_destroy(world);
    writer_free(&saved);
    stage_destroy(play);
}

static void a_warcraft_map_in_the_users_folder_is_listed_played_and_inspected(void **state)
{
    scratch *place = *state;
    map_members members;
    fixture_build(&members, fixture_editions[0]);
    scratch_write(place, "readme.txt", "");
    scratch_write(place, "._Vale.W3M", "");
    assert_true(folder_create(scratch_path(place, "Download/Season 1"), NULL));
    fixture_write_archive(&members, scratch_path(place, "Download/Season 1/Vale.W3M"), 512);
    members_free(&members);
    map_list list;
    map_list_find(&list, &disk_files, place->folder);
    assert_true(list.count == 8 && !list.entries[7].shipped);

    stage *play = load(list.entries[7].name);
    stage_start(play);
    assert_contains(play->text, "its own script is not run");
    assert_contains(play->printed, "stand-in: Spider for nwlg\n");
    assert_string_equal(stage_lua(play, "print(GetResourceAmount(GetUnitsInRange(640, 256, 1)[1]))"), "4321");
    const sim_unit *veteran = world_next_unit(play->world, NULL);
    while (veteran && unit_type_of(play->world, veteran)->code != rawcode_of("H001"))
        veteran = world_next_unit(play->world, veteran);
    assert_true(veteran && veteran->hero.level == 4 && veteran->life == scale_i32(veteran->max_life, 40, 100));

    char json[INSPECTION_SIZE];
    assert_true(inspect_path(&this_system, list.entries[7].path, (reader_notes){0}, json, NULL));
    assert_string_equal(json, "{\"name\":\"Small Vale\",\"author\":\"Ren\xc3\xa9 \\\"R\\\"\",\"tiles\":[16,12],"
                              "\"players\":3,\"mines\":2,\"trees\":3,\"new_types\":3}");
    scratch_write(place, "HumanUnitFunc.txt", "[hpea]\nBuilds=htow\n[hfoo]");
    assert_true(inspect_path(&this_system, place->folder, (reader_notes){0}, json, NULL));
    assert_string_equal(json, "{\"types\":2,\"heroes\":0,\"workers\":1}");
    assert_false(stage_load(play, "skirmsh", 1));
    assert_contains(play->error.text, "no map \"skirmsh\"; give a path, or one of four-banners, ");
    map_list_free(&list);
    stage_destroy(play);
}

static bool loads_from(stage *play, const scratch *place, const char *name)
{
    script_free(play->script);
    map_free(&play->map);
    map_request wanted = {.name = name, .user_folder = place->folder, .rules = &play->rules, .host = stage_host(play)};
    play->script = map_load(&wanted, &play->map, &play->error);
    return play->script != NULL;
}

static void a_map_is_found_in_any_letter_case_and_its_own_case_comes_first(void **state)
{
    scratch *place = *state;
    scratch_write(place, "Map.LUA", "function config() DefineMap('Mixed', 8, 8) AddPlayer('person', 0, 0) end");
    scratch_write(place, "MAP.Lua", "function config() DefineMap('Upper', 8, 8) AddPlayer('person', 0, 0) end");
    static const char *const cases[][2] = {
        {"Map", "Mixed"}, {"Map.LUA", "Mixed"}, {"MAP", "Upper"}, {"map.lua", "Upper"}, {"SandBox", "Sandbox"}};
    stage *play = stage_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(loads_from(play, place, cases[i][0]));
        assert_string_equal(play->map.name, cases[i][1]);
    }
    assert_false(loads_from(play, place, "Ma"));
    stage_destroy(play);
}

static void other_bytes_than_utf8_get_a_line_in_a_text_and_none_in_a_comment(void **state)
{
    scratch *place = *state;
    scratch_write(place, "old.lua",
                  "\xef\xbb\xbf-- Ren\xe9's map\r\n--[==[ \"\xe9\" ]] \r\n '\xe9' ]==] A = '--\\'\\255\xc3\xa9'\r\n"
                  "function config() DefineMap(\"Caf\xe9\", 8, 8) AddPlayer('person', 0, 0) end\r\nB = [[\xe8]]");
    stage *play = stage_create();
    assert_true(loads_from(play, place, "old"));
    assert_string_equal(play->printed, "old.lua:4: \"Caf?\" is not UTF-8; save the file as UTF-8\n"
                                       "old.lua:5: \"?\" is not UTF-8; save the file as UTF-8\n");
    assert_string_equal(play->map.name, "Caf?");
    assert_true(file_replace(scratch_path(place, "wide.lua"), "\xff\xfex\0=\0", 6, NULL));
    assert_false(loads_from(play, place, "wide"));
    assert_contains(play->error.text, "UTF-16");
    stage_destroy(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_on_every_map_can_be_walked_to_and_starts_at_peace),
        cmocka_unit_test(melee_maps_give_every_player_the_same_land),
        cmocka_unit_test(a_melee_match_starts_with_towns_and_ends_with_the_last_building),
        cmocka_unit_test(a_camp_drops_its_items_and_the_gate_behind_it_leads_across_the_map),
        cmocka_unit_test(the_last_to_surrender_wins),
        cmocka_unit_test_setup_teardown(a_crate_and_a_rock_drop_their_items_once_when_they_are_cleared, scratch_create,
                                        scratch_remove),
        cmocka_unit_test_setup_teardown(a_warcraft_map_in_the_users_folder_is_listed_played_and_inspected,
                                        scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(a_map_is_found_in_any_letter_case_and_its_own_case_comes_first, scratch_create,
                                        scratch_remove),
        cmocka_unit_test_setup_teardown(other_bytes_than_utf8_get_a_line_in_a_text_and_none_in_a_comment,
                                        scratch_create, scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
