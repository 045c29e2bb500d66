#include "base/memory.h"
#include "base/text.h"
#include "content/rules_files.h"
#include "content/rules_text.h"
#include "content/warcraft/import.h"
#include "content/warcraft/units/creeps.h"
#include "os/file.h"
#include "os/system.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"
#include "tests/content/warcraft_fixture.h"

#include <stdlib.h>

typedef struct {
    scratch *place;
    game_rules rules;
    map_members members;
    map_import import;
    game_map map;
    error_message error;
    char notes[4096];
} bench;

static void collect(void *context, const char *line)
{
    bench *b = context;
    text_append(b->notes, sizeof b->notes, "%s\n", line);
}

static void prepare(bench *b, fixture_versions versions)
{
    rules_free(&b->rules);
    members_free(&b->members);
    assert_true(rules_load(&b->rules, &disk_files, &b->error));
    fixture_build(&b->members, versions);
    b->import = (map_import){.system = &this_system, .rules = &b->rules, .notes = {b, collect}};
    b->notes[0] = '\0';
}

static int set_up(void **state)
{
    bench *b = *state = memory_allocate(1, sizeof *b);
    void *place = NULL;
    scratch_create(&place);
    b->place = place;
    prepare(b, fixture_editions[FIXTURE_EDITIONS - 1]);
    return 0;
}

static int tear_down(void **state)
{
    bench *b = *state;
    scratch_remove(&(void *){b->place});
    rules_free(&b->rules);
    members_free(&b->members);
    map_free(&b->map);
    free(b);
    return 0;
}

static bool imports(bench *b)
{
    map_free(&b->map);
    return import_members(&b->import, &b->members, &b->map, &b->error);
}

static bool imports_path(bench *b, const char *path)
{
    map_free(&b->map);
    return import_map(&b->import, path, &b->map, &b->error);
}

static const unit_type *type_of(bench *b, const char *code)
{
    const unit_type *type = rules_type(&b->rules, rawcode_of(code));
    assert_non_null(type);
    return type;
}

static uint8_t cell(bench *b, int x, int y)
{
    return map_cell_at(&b->map, (point){FIXED(x), FIXED(y)});
}

static void check_info(bench *b)
{
    assert_string_equal(b->map.name, "Small Vale");
    assert_string_equal(b->map.author, "Ren\xc3\xa9 \"R\"");
    assert_string_equal(b->map.description, "Two\nlines");
    assert_true(b->map.melee);
    map_census expected = {.players = 3, .mines = 2, .trees = 3, .new_types = 3};
    assert_memory_equal(&b->import.census, &expected, sizeof expected);
    const map_slot *slots = b->map.slots;
    assert_true(slots[0].team != slots[1].team && slots[1].team == slots[2].team);
    assert_true(point_equal(slots[0].start, (point){FIXED(128), FIXED(256)}));
    assert_true(point_equal(slots[2].start, (point){FIXED(400), FIXED(900)}));
    assert_string_equal(slots[1].name, "Player 2");
}

static void check_terrain(bench *b)
{
    const game_map *map = &b->map;
    assert_true(map->width == 16 && map->height == 12 && point_equal(map->origin, (point){FIXED(-512), FIXED(-256)}));
    assert_int_equal(map_vertex_at(map, 0, 3)->water, WATER_DEEP);
    assert_int_equal(map_vertex_at(map, 1, 3)->water, WATER_SHALLOW);
    assert_int_equal(map_vertex_at(map, 2, 3)->water, WATER_NONE);
    assert_int_equal(map_vertex_at(map, 11, 3)->ground, GROUND_GRASS);
    assert_int_equal(map_vertex_at(map, 12, 3)->ground, GROUND_SNOW);
    assert_true(map_tile_is_cliff(map, 11, 2) && map_tile_is_ramp(map, 11, 4));
    assert_true(cell(b, -500, 100) & CELL_NO_WALK);
    assert_true(cell(b, 960, 64) & CELL_NO_WALK);
    assert_int_equal(cell(b, 960, 320), CELL_NO_BUILD);
    assert_int_equal(cell(b, 300, 300), 0);
}

static void check_things(bench *b)
{
    static const struct {
        const char *type;
        uint8_t owner;
    } expected[] = {{"ngol", PLAYER_NEUTRAL_PASSIVE},
                    {"ngol", PLAYER_NEUTRAL_PASSIVE},
                    {"nspd", PLAYER_NEUTRAL_AGGRESSIVE},
                    {"nogr", PLAYER_NEUTRAL_AGGRESSIVE},
                    {"xbld", PLAYER_NEUTRAL_PASSIVE},
                    {"xstr", PLAYER_NEUTRAL_PASSIVE},
                    {"xbld", PLAYER_NEUTRAL_PASSIVE},
                    {"H001", 1},
                    {"hrif", 2},
                    {"nslf", PLAYER_NEUTRAL_AGGRESSIVE},
                    {"nogr", PLAYER_NEUTRAL_AGGRESSIVE}};
    assert_int_equal(b->map.placement_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(rawcode_name(b->map.placements[i].type).text, expected[i].type);
        assert_int_equal(b->map.placements[i].owner, expected[i].owner);
    }
    assert_int_equal(b->map.placements[0].gold, 4321);
    assert_true(b->map.placements[7].life_percent == 40 && b->map.placements[7].level == 4);
    assert_int_equal(b->map.placements[8].life_percent, 0);
    const map_drop *drops = b->map.drops;
    assert_true(b->map.drop_count == 3 && b->map.placements[2].drop_count == 2);
    assert_true(drops[0].item == rawcode_of("phea") && drops[0].percent == 50 && drops[0].begins_draw);
    assert_true(!drops[1].item && drops[1].item_class == ITEM_PERMANENT && drops[1].level == 3);
    assert_true(!drops[1].begins_draw && drops[2].item == rawcode_of("pman") && drops[2].carried);
    assert_true(b->map.tree_count == 3 && b->map.trees[0].kind == TREE_PINE);
    assert_true(b->map.scenery_count == 1 && b->map.scenery[0].kind == SCENERY_BUSH);
    assert_true(cell(b, 704 - 63, -192) & CELL_NO_WALK);
    assert_int_equal(cell(b, 704 - 65, -192), 0);
    assert_contains(b->notes, "stand-in: Lodge for bDNR nzzy\n");
    assert_contains(b->notes, "stand-in: Thane for Obla\n");
}

static void check_types(bench *b)
{
    const unit_type *hero = type_of(b, "H001"), *guard = type_of(b, "hfoo"), *builder = type_of(b, "h002");
    assert_true(type_is_hero(hero) && hero->priority == 40 && hero->level == 9 && !hero->hide_hero_bar);
    assert_string_equal(hero->face.name, "Sir Test");
    assert_string_equal(hero->face.art, "hamg");
    assert_true(type_of(b, "Hmkg")->hide_hero_bar && type_is_hero(type_of(b, "O003")));
    assert_true(guard->life == 777 && guard->weapon.cooldown_ticks == 50 && guard->cost.gold > 0);
    assert_true(code_list_count(&guard->abilities) == 1 && code_list_has(&guard->abilities, rawcode_of("Ahar")));
    assert_contains(b->notes, "war3map.w3u: hfoo: goldcost: \"-5\"");
    assert_true(builder->life != 777 && code_list_has(&builder->builds, rawcode_of("hhou")));
    assert_string_equal(builder->face.art, "hfoo");
    assert_true(builder->face.button.column == 2 && builder->face.button.row == 1);
    button_place moved = type_of(b, "Hmkg")->face.button;
    assert_true(moved.column == 3 && moved.row == type_of(b, "O003")->face.button.row);
}

static void every_edition_gives_the_same_map(void **state)
{
    bench *b = *state;
    for (size_t i = 0; i < FIXTURE_EDITIONS; i++) {
        prepare(b, fixture_editions[i]);
        if (!imports(b))
            fail_msg("edition %zu: %s", i, b->error.text);
        check_info(b);
        check_terrain(b);
        check_things(b);
        check_types(b);
    }
}

static void the_path_map_decides_what_is_a_ramp_and_may_be_missing(void **state)
{
    bench *b = *state;
    assert_true(imports(b));
    assert_true(map_tile_is_ramp(&b->map, 11, 11));
    assert_int_equal(cell(b, 1530, 0), CELL_CLOSED);
    b->members.contents[MEMBER_PATHS].size = 0;
    assert_true(imports(b));
    check_terrain(b);
    assert_true(map_tile_is_cliff(&b->map, 11, 11));
}

static void a_creep_that_the_tables_describe_needs_no_stand_in(void **state)
{
    bench *b = *state;
    assert_int_equal(rules_set_field(&b->rules, "ngrk", "level", "2", NULL), SETTING_DONE);
    assert_true(imports(b));
    assert_string_equal(rawcode_name(b->map.placements[9].type).text, "ngrk");
}

static void each_level_of_creep_has_one_of_ours_as_the_rules_give_it(void **state)
{
    bench *b = *state;
    int32_t life = 0;
    for (uint8_t level = 1; level <= 10; level++) {
        const unit_type *ours = rules_type(&b->rules, creep_for_level(level));
        assert_true(is_our_creep(ours) && ours->life >= life);
        life = ours->life;
    }
}

static void import_units(bench *b, const fixture_unit *units, size_t count)
{
    fixture_add_table_and_region(&b->members);
    fixture_place_units(&b->members, fixture_editions[FIXTURE_EDITIONS - 1], units, count);
    assert_true(imports(b));
    assert_int_equal(b->map.placement_count, count);
}

static rawcode only_drop(const bench *b, size_t placement)
{
    assert_int_equal(b->map.placements[placement].drop_count, 1);
    return b->map.drops[b->map.placements[placement].first_drop].item;
}

static void a_damaged_drop_table_and_an_unknown_item_get_a_stand_in_and_one_line(void **state)
{
    static const fixture_unit units[] = {
        {"nogr", 301, 600, 24, .table = 2},
        {"nogr", 401, 600, 24, .table = 3},
        {"nogr", 501, 600, 24, .drops = {"phea", "pman"}, .chance = 101},
        {"nogr", 601, 600, 24, .drops = {"I00Z", "I00Z"}, .chance = 50},
        {"stwp", 701, 600, 27, .gold = 0},
    };
    bench *b = *state;
    import_units(b, units, COUNT_OF(units));
    assert_int_equal(only_drop(b, 0), rawcode_of("bspd"));
    assert_true(only_drop(b, 1) == ITEM_STAND_IN && only_drop(b, 2) == ITEM_STAND_IN);
    assert_int_equal(b->map.drops[b->map.placements[3].first_drop].item, ITEM_STAND_IN);
    assert_true(!b->map.placements[4].type && only_drop(b, 4) == rawcode_of("stwp"));
    assert_contains(b->notes, "damaged or missing drop tables: 2;");
    assert_contains(b->notes, "stand-in: Curio for I00Z\n");
}

static void shops_are_themselves_and_a_way_gate_leads_to_its_region(void **state)
{
    static const fixture_unit units[] = {
        {"nwgt", 256, 256, 27, .region = 5},
        {"nwgt", 640, 256, 27, .region = 6},
        {"ntav", 256, 640, 27, .gold = 0},
        {"nmr4", 640, 640, 27, .gold = 0},
    };
    bench *b = *state;
    import_units(b, units, COUNT_OF(units));
    const map_placement *placed = b->map.placements;
    assert_true(placed[0].has_destination && point_equal(placed[0].destination, (point){FIXED(200), FIXED(900)}));
    assert_false(placed[1].has_destination);
    assert_contains(b->notes, "war3map.w3r: way gates whose region cannot be read: 1;");
    assert_true(placed[2].type == rawcode_of("ntav") && placed[3].type == rawcode_of("nmer"));
}

static void a_map_with_no_mine_says_so_in_its_description(void **state)
{
    bench *b = *state;
    import_units(b, NULL, 0);
    assert_true(text_begins(b->map.description, NO_MINE_WARNING));
    assert_contains(b->notes, NO_MINE_WARNING);
}

static void only_the_info_and_the_terrain_are_needed(void **state)
{
    bench *b = *state;
    for (map_member member = MEMBER_COUNT; member-- > 0;) {
        b->members.contents[member].size = 0;
        assert_int_equal(imports(b), member > MEMBER_TERRAIN);
    }
    assert_contains(b->error.text, "war3map.w3i: it is missing");
}

static void a_member_cut_anywhere_is_refused_by_name_and_changes_nothing(void **state)
{
    bench *b = *state;
    uint32_t types = b->rules.type_count;
    for (map_member member = 0; member < MEMBER_STRINGS; member++) {
        byte_writer *contents = &b->members.contents[member];
        size_t whole = contents->size, unread = member == MEMBER_DOODADS ? 8 : 0;
        for (contents->size = 1; contents->size < whole - unread; contents->size += 1 + contents->size / 64) {
            assert_false(imports(b));
            assert_true(text_begins(b->error.text, member_name(member)));
            assert_contains(b->error.text, "truncated");
            assert_true(b->map.vertices == NULL && b->rules.type_count == types);
        }
        contents->size = whole;
    }
}

static void impossible_numbers_are_refused_with_their_cause(void **state)
{
    static const struct {
        map_member member;
        size_t offset;
        uint32_t value;
        const char *cause;
    } cases[] = {
        {MEMBER_INFO, 0, 8, "war3map.w3i: version 8 is too old"},
        {MEMBER_INFO, 0, 34, "war3map.w3i: version 34 is too new"},
        {MEMBER_TERRAIN, 0, 0, "war3map.w3e: it does not begin with \"W3E!\""},
        {MEMBER_TERRAIN, 33, 100000, "war3map.w3e: 99999 x 12 tiles is too large"},
        {MEMBER_TERRAIN, 33, 500, "war3map.w3e: it is truncated"},
        {MEMBER_TERRAIN, 41, 0x7f800000, "from the origin"},
        {MEMBER_PATHS, 8, 60, "war3map.wpm: its 60 x 48 cells"},
        {MEMBER_DESTRUCTIBLES, 8, UINT32_MAX, "war3map.w3b: it is truncated"},
        {MEMBER_DOODADS, 12, UINT32_MAX, "war3map.doo: it is truncated"},
        {MEMBER_UNITS, 12, INT32_MAX, "war3mapUnits.doo: it is truncated"},
        {MEMBER_TYPES, 4, UINT32_MAX, "war3map.w3u: it is truncated"},
    };
    bench *b = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        prepare(b, fixture_editions[FIXTURE_EDITIONS - 1]);
        byte_writer *contents = &b->members.contents[cases[i].member];
        size_t whole = contents->size;
        contents->size = cases[i].offset;
        write_u32(contents, cases[i].value);
        contents->size = whole;
        assert_false(imports(b));
        assert_contains(b->error.text, cases[i].cause);
    }
}

static void an_archive_may_start_anywhere_and_list_nothing(void **state)
{
    bench *b = *state;
    const size_t offsets[] = {0, 512, 1536};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        const char *path = scratch_path(b->place, "vale.w3x");
        fixture_write_archive(&b->members, path, offsets[i]);
        assert_true(imports_path(b, path));
        check_info(b);
    }
}

static void a_map_may_be_a_folder_in_any_letter_case(void **state)
{
    bench *b = *state;
    assert_false(is_map_folder(&disk_files, b->place->folder));
    for (map_member member = 0; member < MEMBER_COUNT; member++) {
        char name[32];
        text_format(name, sizeof name, "WAR3%s", member_name(member) + 4);
        const byte_writer *contents = &b->members.contents[member];
        assert_true(file_replace(scratch_path(b->place, name), contents->data, contents->size, NULL));
    }
    assert_true(is_map_folder(&disk_files, b->place->folder) && imports_path(b, b->place->folder));
    check_info(b);
}

static void a_broken_archive_is_refused_by_name(void **state)
{
    bench *b = *state;
    assert_false(imports_path(b, scratch_path(b->place, "none.w3x")));
    assert_contains(b->error.text, "none.w3x: No such file");
    assert_false(imports_path(b, scratch_write(b->place, "text.w3x", "hello")));
    assert_contains(b->error.text, "text.w3x: it is not a Warcraft III map");

    const char *path = scratch_path(b->place, "cut.w3x");
    fixture_write_archive(&b->members, path, 512);
    byte_writer whole = {0};
    assert_true(file_read(path, 1 << 20, &whole, NULL) && file_replace(path, whole.data, whole.size / 2, NULL));
    assert_false(imports_path(b, path));
    assert_contains(b->error.text, "cut.w3x: ");
    assert_contains(b->error.text, "truncated");
    for (size_t lost = 1; lost < 200; lost += 33) {
        assert_true(file_replace(path, whole.data, whole.size - lost, NULL));
        assert_false(imports_path(b, path));
        assert_contains(b->error.text, "truncated");
    }
    memset(whole.data + 544, 0x77, 8);
    assert_true(file_replace(path, whole.data, whole.size, NULL));
    assert_false(imports_path(b, path));
    assert_contains(b->error.text, "cut.w3x: war3map.w3i: it cannot be unpacked");
    whole.data[512 + 27] = 4;
    assert_true(file_replace(path, whole.data, whole.size, NULL));
    assert_false(imports_path(b, path));
    assert_contains(b->error.text, "cut.w3x: its archive's tables are too large");
    writer_free(&whole);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(every_edition_gives_the_same_map),
        TEST(the_path_map_decides_what_is_a_ramp_and_may_be_missing),
        TEST(a_creep_that_the_tables_describe_needs_no_stand_in),
        TEST(each_level_of_creep_has_one_of_ours_as_the_rules_give_it),
        TEST(a_damaged_drop_table_and_an_unknown_item_get_a_stand_in_and_one_line),
        TEST(shops_are_themselves_and_a_way_gate_leads_to_its_region),
        TEST(a_map_with_no_mine_says_so_in_its_description),
        TEST(only_the_info_and_the_terrain_are_needed),
        TEST(a_member_cut_anywhere_is_refused_by_name_and_changes_nothing),
        TEST(impossible_numbers_are_refused_with_their_cause),
        TEST(an_archive_may_start_anywhere_and_list_nothing),
        TEST(a_map_may_be_a_folder_in_any_letter_case),
        TEST(a_broken_archive_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
