#include "base/memory.h"
#include "base/text.h"
#include "content/rules_files.h"
#include "content/warcraft/custom_keys.h"
#include "content/warcraft/formats/string_table.h"
#include "content/warcraft/unit_tables.h"
#include "os/file.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

typedef struct {
    char text[2048];
} note_log;

static void collect(void *context, const char *line)
{
    note_log *log = context;
    text_append(log->text, sizeof log->text, "%s\n", line);
}

static game_rules shipped_rules(void)
{
    game_rules rules = {0};
    assert_true(rules_load(&rules, &disk_files, NULL));
    return rules;
}

static void write_tables(scratch *place)
{
    scratch_write(place, "UnitBalance.slk",
                  "ID;PWXL;N;E\r\nB;X99;Y6;D0\r\n"
                  "C;X1;Y1;K\"unitBalanceID\"\r\nC;X2;K\"level\"\r\nC;X3;K\"Primary\"\r\nC;X4;K\"HP\"\r\n"
                  "C;X5;K\"isbldg\"\r\n"
                  "C;X1;Y2;K\"Obla\"\r\nC;X2;K5\r\nC;X3;K\" AGI\"\r\nC;X4;K100\r\n"
                  "F;Y3;X1\r\nC;K\"Xnot\"\r\nC;X2;K\" - \"\r\nC;X3;K\"_\"\r\n"
                  "C;Y4;X1;K\"hfoo\"\r\nC;X4;K\"lots\"\r\nC;X2;K8\r\n"
                  "C;Y5;X1;K\"xbig\"\r\nC;X5;K1\r\nE\r\n");
    scratch_write(place, "unitdata.SLK",
                  "\xef\xbb\xbfID;P\nC;X1;Y1;K\"unitID\"\nC;X2;K\"comment\"\nC;X3;K\"prio\"\n"
                  "C;X1;Y2;K\"Obla\"\nC;X2;K\"a;;b;X9\"\nC;X3;K21\nC;X1;Y3;K\"opeo\"\nC;X1;Y4;K\"ewsp\"\nE");
    scratch_write(place, "unitUI.slk",
                  "ID\nC;X1;Y1;K\"unitUIID\"\nC;X2;K\"hideHeroBar\"\nC;X3;K\"name\"\n"
                  "C;X1;Y2;K\"Hpal\"\nC;X2;K1\nC;X3;K\"paladin\"\nE\n");
    scratch_write(place, "UnitAbilities.slk",
                  "ID\nC;X1;Y1;K\"unitAbilID\"\nC;X2;K\"abilList\"\nC;X1;Y2;K\"Xnot\"\nC;X2;K\"Aaaa,Ahar\"\nE\n");
    scratch_write(place, "UnitWeapons.slk",
                  "ID\nC;X1;Y1;K\"serpent\"\nC;X2;K\"acquire\"\n"
                  "C;X1;Y2;K\"opeo\"\nC;X2;K500\nC;X1;Y3;K\"hfoo\"\nC;X2;K700\nE\n");
    scratch_write(place, "OrcUnitFunc.txt",
                  "[opeo]\nBuilds=a001,a002,a003,a004,a005,a006,a007,a008,a009,a010,a011,a012,a013,xbig\n"
                  "[obla]\nArt:hd=BTNFootman.blp\nArt=Buttons\\BTNKnight.blp\n[zzzz]\nBuilds=htow\n[ewsp]\nBuilds=_\n");
    scratch_write(place, "orcunitstrings.txt", "[Obla]\nName=\"|cff00ff00Ma\xc3\xaetre|r\"\n[hrif]\nName=Archer");
    scratch_write(place, "unitskin.txt", "[opeo]\nArt:sd=BTNOgre.blp\n[Obla]\nArt:hd=BTNFarm.blp");
    scratch_write(place, "AbilityData.slk", "not ours");
}

static void tables_decide_who_is_a_hero_or_a_worker(void **state)
{
    write_tables(*state);
    game_rules rules = shipped_rules();
    note_log log = {0};
    error_message error;
    if (!unit_tables_apply(&rules, &disk_files, ((scratch *)*state)->folder, &(reader_notes){&log, collect}, &error))
        fail_msg("%s", error.text);
#define TYPE(code) rules_type(&rules, rawcode_of(code))
    assert_true(TYPE("Obla")->primary == ATTRIBUTE_AGILITY && TYPE("Obla")->priority == 21 && TYPE("Obla")->level == 5);
    assert_string_equal(TYPE("Obla")->face.name, "Ma\xc3\xaetre");
    assert_string_equal(TYPE("Obla")->face.art, "hkni");
    assert_string_equal(TYPE("opeo")->face.art, "nogr");
    assert_false(type_is_hero(TYPE("Xnot")));
    assert_true(code_list_has(&TYPE("Xnot")->abilities, rawcode_of("Ahar")));
    assert_true(code_list_has(&TYPE("opeo")->builds, rawcode_of("xbig")) && TYPE("xbig")->building);
    assert_true(code_list_count(&TYPE("ewsp")->builds) == 0 && code_list_count(&TYPE("ewsp")->abilities) == 0);
    assert_true(TYPE("Hpal")->hide_hero_bar && type_is_hero(TYPE("Hpal")));
    assert_string_equal(TYPE("Hpal")->face.name, "Warden");
    assert_string_equal(TYPE("hrif")->face.name, "Archer");
    assert_true(TYPE("opeo")->weapon.acquire_range == 0 && TYPE("hfoo")->weapon.acquire_range == FIXED(700));
    assert_null(TYPE("zzzz"));
    assert_int_equal(TYPE("hfoo")->level, 8);
    assert_true(text_begins(log.text, "UnitBalance.slk:17: hfoo: HP: \"lots\""));
    rules_free(&rules);
}

static game_rules rules_with_sheet(scratch *place, const char *name, const char *sheet)
{
    scratch_write(place, name, sheet);
    game_rules rules = shipped_rules();
    note_log log = {0};
    assert_true(unit_tables_apply(&rules, &disk_files, place->folder, &(reader_notes){&log, collect}, NULL));
    assert_string_equal(log.text, "");
    return rules;
}

static void a_spreadsheet_may_write_formulas_exponents_and_truth_values(void **state)
{
    game_rules rules = rules_with_sheet(*state, "UnitBalance.slk",
                                        "ID;P\nP;P\"x\"0;;\"x\"-0\nF;P0;DG0G8\nO;D;K12\n"
                                        "C;Y1;X1;K\"id\"\nC;X2;K\"HP\"\nC;X3;K\"regenHP\"\nC;X4;K\"isbldg\"\n"
                                        "C;Y2;X1;K\"x001\";E\"x\"&\"001\"\nC;X2;K1.5E+03;ER[1]C*2\n"
                                        "C;X3;K2.5E-01\nC;X4;KTRUE\nE\n");
    assert_non_null(TYPE("x001"));
    assert_true(TYPE("x001")->life == 1500 && TYPE("x001")->life_regeneration == FIXED_ONE / 4);
    assert_true(TYPE("x001")->building && TYPE("x001")->model == TYPE(PLAIN_BUILDING)->model);
    rules_free(&rules);
}

static note_log notes_of(const scratch *place, game_rules *rules)
{
    *rules = shipped_rules();
    note_log log = {0};
    assert_true(unit_tables_apply(rules, &disk_files, place->folder, &(reader_notes){&log, collect}, NULL));
    return log;
}

static void a_shrunken_sheet_runs_to_and_fro_and_leaves_out_its_zeros(void **state)
{
    scratch_write(*state, "UnitBalance.slk",
                  "ID\nC;Y1;X1;K\"id\"\nC;X2;K\"goldcost\"\nC;X3;K\"HP\"\nC;X4;K\"Primary\"\n"
                  "C;Y2;K\"AGI\"\nC;X3;K77\nC;X2;K33\nC;X1;K\"Hmkg\"\nC;Y3;K\"Hpal\"\nE");
    game_rules rules;
    note_log log = notes_of(*state, &rules);
    assert_true(TYPE("Hmkg")->cost.gold == 33 && TYPE("Hmkg")->life == 77);
    assert_true(TYPE("Hpal")->cost.gold == 0 && TYPE("Hpal")->life > 1 && !type_is_hero(TYPE("Hpal")));
    assert_string_equal(log.text,
                        "UnitBalance.slk:10: Hpal: goldcost is blank, which means 0, so the unit costs no gold\n");
    rules_free(&rules);
}

static void a_table_may_have_a_title_and_margins(void **state)
{
    static const char *const sheets[] = {
        "ID\nC;Y1;X1;K\"Orcs\"\nC;Y2;K\"id\"\nC;X2;K\"spd\"\nC;Y3;X1;K\"hfoo\"\nC;X2;K100\nE",
        "ID\nC;Y4;X2;K100\nC;X1;K\"hfoo\"\nC;Y2;X2;K\"spd\"\nE",
        "ID\nC;Y1;X2;K\"id\"\nC;X3;K\"spd\"\nC;Y2;X1;K\"\"\nC;X2;K\"hfoo\"\nC;X3;K100\nE",
        "ID\nC;Y2;X3;K\"Orcs\"\nC;Y3;X5;K\"spd\"\nC;Y4;X3;K\"hfoo\"\nC;X4;K\"Orcs\"\nC;X5;K100\nE",
    };
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        game_rules rules = rules_with_sheet(*state, "UnitBalance.slk", sheets[i]);
        assert_int_equal(TYPE("hfoo")->speed, FIXED(100));
        assert_null(TYPE("Orcs"));
        rules_free(&rules);
    }
}

static void a_sheet_that_sets_nothing_says_why(void **state)
{
    scratch_write(*state, "UnitBalance.slk", "ID\nC;Y1;X2;K\"speed\"\nC;Y2;X1;K\"x001\"\nC;X2;K100\nE");
    scratch_write(*state, "UnitData.slk", "ID\nC;Y1;X2;K\"prio\"\nC;X3;K\"id\"\nC;Y2;X2;K1\nC;X3;K\"hfoo\"\nE");
    game_rules rules;
    note_log log = notes_of(*state, &rules);
    assert_contains(log.text, "UnitBalance.slk sets nothing: no column after the first is headed by a field");
    assert_contains(log.text, "UnitData.slk sets nothing: no column to the left of the fields has a unit's code");
    assert_non_null(TYPE("x001"));
    rules_free(&rules);
}

static void a_blank_cell_is_zero_however_it_is_written_and_whatever_the_other_rows_hold(void **state)
{
    static const char *const blanks[] = {"", "C;X2\nC;X3;K\nC;X4\n", "C;X2;K\"\"\nC;X3;K\" - \"\nC;X4;K\"_\"\n"};
    static const char *const other_rows[] = {"", "C;Y3;X1;K\"hkni\"\nC;X2;K350\nC;X3;K0\nC;X4;K9\n"};
    game_rules shipped = shipped_rules();
    for (size_t i = 0; i < COUNT_OF(blanks) * COUNT_OF(other_rows); i++) {
        char sheet[256];
        text_format(sheet, sizeof sheet,
                    "ID\nC;Y1;X2;K\"spd\"\nC;X3;K\"goldcost\"\nC;X4;K\"HP\"\nC;Y2;X1;K\"hfoo\"\n%s%sE", blanks[i / 2],
                    other_rows[i % 2]);
        scratch_write(*state, "UnitBalance.slk", sheet);
        game_rules rules;
        note_log log = notes_of(*state, &rules);
        assert_true(TYPE("hfoo")->speed == 0 && TYPE("hfoo")->cost.gold == 0);
        assert_int_equal(TYPE("hfoo")->life, rules_type(&shipped, rawcode_of("hfoo"))->life);
        assert_string_equal(log.text,
                            "UnitBalance.slk:5: hfoo: goldcost is blank, which means 0, so the unit is free\n"
                            "UnitBalance.slk:5: hfoo: spd is blank, which means 0, so the unit is immobile\n");
        rules_free(&rules);
    }
    rules_free(&shipped);
}

static void other_bytes_than_utf8_get_a_line_only_in_a_value_that_is_used(void **state)
{
    scratch_write(
        *state, "UnitData.slk",
        "ID\nC;Y1;X2;K\"comment\"\nC;X3;K\"abilList\"\nC;Y2;X1;K\"hpea\"\nC;X2;K\"\xe9\"\nC;X3;K\"Ah\xe4r\"\nE");
    scratch_write(*state, "HumanUnitStrings.txt", "// \xe9\n[hpea]\nTip=\xe9\nName=Ma\xeetre\n");
    assert_true(file_replace(scratch_path(*state, "OrcUnitFunc.txt"), "\xff\xfe[\0", 4, NULL));
    game_rules rules;
    note_log log = notes_of(*state, &rules);
    assert_contains(log.text, "OrcUnitFunc.txt: ");
    assert_contains(log.text, "UTF-16");
    assert_string_equal(strchr(log.text, '\n') + 1,
                        "HumanUnitStrings.txt:4: hpea: Name: \"Ma?tre\" is not UTF-8; save the file as UTF-8\n"
                        "UnitData.slk:6: hpea: abilList: \"Ah?r\" is not UTF-8; save the file as UTF-8\n");
    assert_true(code_list_has(&TYPE("hpea")->abilities, rawcode_of("Ahar")));
    rules_free(&rules);
}

static void a_maps_strings_get_a_line_where_they_are_not_utf8(void **state)
{
    (void)state;
    static const char file[] = "STRING 1\n// \xe9\n{\n}\nSTRING 2\n{\nunused\n\xe9\n}\n\nSTRING 3\n{\nCaf\xe9\n}\n";
    note_log log = {0};
    reader_notes notes = {&log, collect};
    string_table table;
    char text[16];
    assert_true(string_table_read(&table, file, strlen(file), &notes, NULL));
    string_table_resolve(&table, "Ren\xe9", "here", text, sizeof text);
    string_table_resolve(&table, "TRIGSTR_003", "there", text, sizeof text);
    assert_string_equal(text, "Caf?");
    assert_string_equal(log.text, "here: \"Ren?\" is not UTF-8; save the file as UTF-8\n"
                                  "war3map.wts:13: \"Caf?\" is not UTF-8; save the file as UTF-8\n");
    string_table_free(&table);
    error_message error;
    assert_false(string_table_read(&table, "\xff\xfeS\0", 4, &notes, &error));
    assert_contains(error.text, "UTF-16");
}

static void a_second_weapon_adds_its_targets_while_it_is_on(void **state)
{
    game_rules rules = rules_with_sheet(*state, "UnitWeapons.slk",
                                        "ID\nC;Y1;X1;K\"id\"\nC;X2;K\"weapsOn\"\nC;X3;K\"targs1\"\nC;X4;K\"targs2\"\n"
                                        "C;Y2;X1;K\"hmtm\"\nC;X2;K3\nC;X3;K\"ground,tree\"\nC;X4;K\"structure\"\n"
                                        "C;Y3;X1;K\"hfoo\"\nC;X2;K1\nC;X3;K\"ground\"\nC;X4;K\"air\"\nE");
    assert_int_equal(TYPE("hmtm")->weapon.targets, TARGETS_GROUND | TARGETS_STRUCTURE);
    assert_int_equal(TYPE("hfoo")->weapon.targets, TARGETS_GROUND);
    rules_free(&rules);
}

static void the_count_is_of_the_tables_alone(void **state)
{
    write_tables(*state);
    type_drafts drafts = {0};
    assert_true(unit_tables_read(&drafts, &disk_files, ((scratch *)*state)->folder, &(reader_notes){0}, NULL));
    int types = 0, heroes = 0, workers = 0;
    for (const type_draft *draft = drafts.items; draft < drafts.items + drafts.count; draft++) {
        types += !draft->unlisted;
        heroes += draft_is_hero(draft);
        workers += !draft->unlisted && draft_is_worker(draft);
    }
    assert_true(types == 7 && heroes == 1 && workers == 2);
    drafts_free(&drafts);
}

static void a_broken_table_is_refused_with_its_line_and_changes_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"hello", "UnitWeapons.slk:1: it is not an SLK table"},
        {"ID\nC;X1;Y1;K1", "UnitWeapons.slk:2: it is truncated"},
        {"ID\n\nC;X1;Y99999999;K1\nE", "UnitWeapons.slk:3: \"Y99999999\" is not Y1 to Y65536"},
        {"ID\nC;X0;K1\nE", "UnitWeapons.slk:2: \"X0\""},
    };
    scratch *place = *state;
    game_rules rules = shipped_rules();
    uint32_t types = rules.type_count;
    error_message error;
    assert_false(unit_tables_apply(&rules, &disk_files, place->folder, &(reader_notes){0}, &error));
    assert_contains(error.text, "holds no unit tables");
    write_tables(place);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(place, "UnitWeapons.slk", cases[i][0]);
        assert_false(unit_tables_apply(&rules, &disk_files, place->folder, &(reader_notes){0}, &error));
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(rules.type_count, types);
    }
    rules_free(&rules);
}

static void custom_keys_are_read_as_players_write_them(void **state)
{
    scratch *place = *state;
    scratch_write(place, "customkeys.TXT",
                  "\xef\xbb\xbf// caf\xe9\r\n[cmdmove]\r\nHOTKEY=q\r\nTip=(|cffffcc00Q|r) Move\r\n"
                  "[ahhb]\nHotkey=W,W,W\nButtonpos=1,2\nUnhotkey=Z\nResearchhotkey=69\n"
                  "[Aoth]\nHotkey=192\nButtonpos=0,-11\n"
                  "[CmdCancel]\nHotkey=512\n[CmdMove]\nHotkey=\nbuttonpos = 3,0\n[hfoo]\nButtonpos=9,9\n"
                  "[ahar]\nunhotkey=d");
    char path[PATH_SIZE];
    assert_true(custom_keys_find(&disk_files, place->folder, path));
    game_rules rules = shipped_rules();
    custom_keys keys = {0};
    note_log log = {0};
    byte_writer file = {0};
    assert_true(file_read(path, SIZE_MAX, &file, NULL));
    custom_keys_parse(&keys, path, reader_of(&file), &rules, &(reader_notes){&log, collect});
    writer_free(&file);
    const custom_key expected[] = {{"cmdmove", false, 'Q', 4},
                                   {"ahhb", false, 'W', 10},
                                   {"ahhb", true, 'E', 0},
                                   {"CmdCancel", false, 27, 0},
                                   {"CmdReturn", false, 'D', 0}};
    assert_int_equal(keys.count, COUNT_OF(expected));
    assert_memory_equal(keys.keys, expected, sizeof expected);
    assert_contains(log.text, "customkeys.TXT:19: Buttonpos");
    assert_ptr_equal(strchr(log.text, '\n'), strrchr(log.text, '\n'));
    custom_keys_free(&keys);
    rules_free(&rules);
}

static void check_keys(const char *file, const custom_key *expected, size_t count)
{
    game_rules rules = shipped_rules();
    custom_keys keys = {0};
    note_log log = {0};
    custom_keys_parse(&keys, "keys", reader_over(file, strlen(file)), &rules, &(reader_notes){&log, collect});
    assert_string_equal(log.text, "");
    assert_int_equal(keys.count, count);
    assert_memory_equal(keys.keys, expected, count * sizeof *expected);
    custom_keys_free(&keys);
    rules_free(&rules);
}

static void a_button_may_be_set_under_another_name(void **state)
{
    (void)state;
    const custom_key expected[] = {
        {"CmdRally", false, 'G', 2}, {"CmdBuildHuman", false, 0, 3}, {"CmdReturn", false, 0, 5}};
    check_keys("[CmdRally]\nHotkey=G\n[aral]\nButtonpos=1,0\n[AHbu]\nButtonpos=2,0\n[Ahar]\nUnbuttonpos=0,1\n"
               "[Ahrp]\nUnhotkey=K\nUnbuttonpos=1,1",
               expected, COUNT_OF(expected));
}

static void the_tower_takes_the_key_that_builds_one_over_the_key_that_upgrades_one(void **state)
{
    (void)state;
    check_keys("[hwtw]\nHotkey=J\n[hgtw]\nHotkey=K", &(custom_key){"hgtw", false, 'J', 0}, 1);
    check_keys("[hgtw]\nHotkey=K", &(custom_key){"hgtw", false, 'K', 0}, 1);
}

static void each_kind_of_cancel_is_a_button_of_its_own(void **state)
{
    (void)state;
    const custom_key expected[] = {
        {"cmdcancelbuild", false, 'B', 0}, {"CmdCancelTrain", false, 0, 9}, {"CmdCancelRevive", false, 'R', 0}};
    check_keys("[cmdcancelbuild]\nHotkey=B\n[CmdCancelTrain]\nButtonpos=0,2\n[CmdCancelRevive]\nHotkey=R", expected,
               COUNT_OF(expected));
}

static void a_key_may_have_quotes_or_a_remark_close_behind_it(void **state)
{
    (void)state;
    const custom_key expected[] = {{"Rhme", false, 'Q', 6}, {"hfoo", false, 'W', 0}};
    check_keys("[Rhme]\nHotkey=\"Q\",\"Q\"\nButtonpos=1,1//middle\n[hfoo]\nHotkey=W ; was F", expected,
               COUNT_OF(expected));
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)
    const struct CMUnitTest tests[] = {
        TEST(tables_decide_who_is_a_hero_or_a_worker),
        TEST(a_spreadsheet_may_write_formulas_exponents_and_truth_values),
        TEST(a_shrunken_sheet_runs_to_and_fro_and_leaves_out_its_zeros),
        TEST(a_table_may_have_a_title_and_margins),
        TEST(a_sheet_that_sets_nothing_says_why),
        TEST(a_blank_cell_is_zero_however_it_is_written_and_whatever_the_other_rows_hold),
        TEST(other_bytes_than_utf8_get_a_line_only_in_a_value_that_is_used),
        TEST(a_maps_strings_get_a_line_where_they_are_not_utf8),
        TEST(a_second_weapon_adds_its_targets_while_it_is_on),
        TEST(the_count_is_of_the_tables_alone),
        TEST(a_broken_table_is_refused_with_its_line_and_changes_nothing),
        TEST(custom_keys_are_read_as_players_write_them),
        TEST(a_button_may_be_set_under_another_name),
        TEST(the_tower_takes_the_key_that_builds_one_over_the_key_that_upgrades_one),
        TEST(each_kind_of_cancel_is_a_button_of_its_own),
        TEST(a_key_may_have_quotes_or_a_remark_close_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
