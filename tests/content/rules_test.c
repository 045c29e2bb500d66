#include "content/rules.h"
#include "content/rules_encoding.h"
#include "content/rules_files.h"
#include "content/rules_text.h"

#include "base/memory.h"
#include "content/fields.h"
#include "content/icon.h"
#include "os/file.h"
#include "tests/base/testing.h"

#include <stdlib.h>

static int load(void **state)
{
    game_rules *rules = *state = memory_allocate(1, sizeof *rules);
    error_message error;
    if (!rules_load(rules, &disk_files, &error))
        fail_msg("%s", error.text);
    return 0;
}

static int unload(void **state)
{
    rules_free(*state);
    free(*state);
    return 0;
}

static const unit_type *type(const game_rules *rules, const char *code)
{
    const unit_type *found = rules_type(rules, rawcode_of(code));
    assert_non_null(found);
    return found;
}

static void set(game_rules *rules, const char *section, const char *key, const char *value)
{
    error_message error;
    if (rules_set_field(rules, section, key, value, &error) != SETTING_DONE)
        fail_msg("%s", error.text);
}

static void assert_same_rules(const game_rules *a, const game_rules *b)
{
    byte_writer first = {0}, second = {0};
    rules_write(&first, a);
    rules_write(&second, b);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    writer_free(&first);
    writer_free(&second);
}

static void heroes_share_one_rank_above_every_other_type(void **state)
{
    const game_rules *rules = *state;
    const unit_type *warden = type(rules, "Hpal");
    for (const unit_type *other = rules->types; other < rules->types + rules->type_count; other++) {
        if (type_is_hero(other)) {
            assert_int_equal(other->priority, warden->priority);
            assert_int_equal(other->level, warden->level);
            assert_int_equal(code_list_count(&other->hero_abilities), 4);
        } else {
            assert_true(other->priority < warden->priority);
        }
    }
}

static void the_numbers_that_scripts_rely_on_hold(void **state)
{
    assert_int_equal(type(*state, "ngol")->gold, 12500);
    assert_int_equal(type(*state, "nzep")->seats, 8);
    assert_in_range(type(*state, "hpea")->build_ticks, 10 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND);
    assert_in_range(type(*state, "hhou")->build_ticks, 15 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND);
}

typedef struct {
    bool hotkeys[UINT8_MAX + 1], places[CARD_COLUMNS][CARD_ROWS];
} card;

static void put_button(card *page, const button_face *face)
{
    button_place button = face->button;
    if (page->hotkeys[button.hotkey] || page->places[button.column][button.row])
        fail_msg("%s clashes with another button", face->name);
    page->hotkeys[button.hotkey] = button.hotkey != 0;
    page->places[button.column][button.row] = true;
}

static void put_list(card *page, const game_rules *rules, const code_list *list)
{
    for (uint32_t i = 0; i < code_list_count(list); i++) {
        const unit_type *unit = rules_type(rules, list->codes[i]);
        const ability_type *ability = rules_ability(rules, list->codes[i]);
        const upgrade_type *upgrade = rules_upgrade(rules, list->codes[i]);
        assert_true(unit || ability || upgrade);
        put_button(page, unit ? &unit->face : ability ? &ability->face : &upgrade->face);
    }
}

static void no_two_buttons_of_a_card_share_a_key_or_a_place(void **state)
{
    const game_rules *rules = *state;
    for (const unit_type *unit = rules->types; unit < rules->types + rules->type_count; unit++) {
        card page = {0}, build_page = {0};
        for (card_command command = CARD_MOVE; type_moves(unit) && command <= CARD_PATROL; command++)
            put_button(&page, &rules->commands[command]);
        if (type_is_hero(unit))
            put_button(&page, &rules->commands[CARD_LEARN]);
        if (unit->trains.codes[0])
            put_button(&page, &rules->commands[CARD_RALLY]);
        if (unit->builds.codes[0]) {
            put_button(&page, &rules->commands[CARD_BUILD]);
            put_button(&page, &rules->commands[CARD_RETURN]);
        }
        if (unit->building)
            put_button(&page, &rules->commands[CARD_CANCEL]);
        put_list(&page, rules, &unit->abilities);
        put_list(&page, rules, &unit->hero_abilities);
        put_list(&page, rules, &unit->trains);
        put_list(&page, rules, &unit->upgrades_to);
        put_list(&page, rules, &unit->researches);
        put_list(&build_page, rules, &unit->builds);
    }
}

static void fields_are_set_as_other_programs_write_them(void **state)
{
    game_rules *rules = *state;
    set(rules, "hfoo", "GOLDCOST", " 99 ");
    set(rules, "hfoo", "cool1", "1.35");
    set(rules, "hfoo", "Builds", "htow, hhou,");
    set(rules, "hfoo", "targs1", "air,debris,ward");
    set(rules, "hpal", "Primary", "_");
    set(rules, "ahhb", "Hotkey", "q,q,q");
    set(rules, "cmdmove", "Hotkey", "512");
    set(rules, "cmdmove", "Buttonpos", "3, 2");
    set(rules, "AHhb", "Cost", "10,20");
    assert_int_equal(type(rules, "hfoo")->cost.gold, 99);
    assert_int_equal(type(rules, "hfoo")->weapon.cooldown_ticks, 27);
    assert_int_equal(type(rules, "hfoo")->weapon.targets, TARGETS_AIR);
    assert_int_equal(code_list_count(&type(rules, "hfoo")->builds), 2);
    assert_false(type_is_hero(type(rules, "Hpal")));
    const ability_type *heal = rules_ability(rules, rawcode_of("AHhb"));
    assert_int_equal(heal->face.button.hotkey, 'Q');
    assert_memory_equal(heal->mana, ((int32_t[]){10, 20, 20}), sizeof heal->mana);
    assert_memory_equal(&rules->commands[CARD_MOVE].button, (&(button_place){HOTKEY_ESCAPE, 3, 2}),
                        sizeof(button_place));
}

static void a_refused_setting_changes_nothing(void **state)
{
    static const struct {
        const char *section, *key, *value, *cause;
        setting_result result;
    } cases[] = {
        {"zzzz", "HP", "1", "nothing is called", SETTING_UNKNOWN_SECTION},
        {"hfoo", "wings", "2", "unknown field \"wings\"", SETTING_UNKNOWN_FIELD},
        {"hfoo", "HP", "0", "HP: \"0\" is not a number from 1 to 500000", SETTING_BAD_VALUE},
        {"hfoo", "HP", "many", "not a number", SETTING_BAD_VALUE},
        {"hfoo", "Buttonpos", "2,3", "from 0 to 2", SETTING_BAD_VALUE},
        {"hfoo", "Buttonpos", "2", "2 values", SETTING_BAD_VALUE},
        {"hfoo", "defType", "paper", "not one of none, small", SETTING_BAD_VALUE},
        {"hpea", "Builds", "hbar,farm house", "four characters", SETTING_BAD_VALUE},
        {"AHhb", "Behaviour", "dance", "there is no behaviour \"dance\"", SETTING_BAD_VALUE},
        {"hrif", "Missileart", "arow", "not one of arrow, shell", SETTING_BAD_VALUE},
        {"hfoo", "Name", "Gar\xe7on", "UTF-8", SETTING_BAD_VALUE},
        {"AHhb", "Cost", "1,2,3,4", "more than 3", SETTING_BAD_VALUE},
        {"CmdStop", "Hotkey", "F13", "not a letter", SETTING_BAD_VALUE},
    };
    game_rules before;
    rules_copy(&before, *state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        error_message error;
        assert_int_equal(rules_set_field(*state, cases[i].section, cases[i].key, cases[i].value, &error),
                         cases[i].result);
        assert_contains(error.text, cases[i].cause);
    }
    error_message error;
    assert_false(rules_read_text(*state, RULES_UNITS, "mod.txt", "[hnew]\r\nHP=5\r\n\r\nspd=fast", &error));
    assert_contains(error.text, "mod.txt:4: spd: \"fast\" is not a number");
    assert_false(rules_read_text(*state, RULES_BEHAVIOURS, "mod.txt", "[cheer]\nTargets=ground,fiend", &error));
    assert_contains(error.text, "mod.txt:2: Targets: \"fiend\" is not one of");
    assert_same_rules(&before, *state);
    rules_free(&before);
}

static void a_derived_type_keeps_the_look_of_its_base(void **state)
{
    assert_true(rules_add_type(*state, rawcode_of("H000"), rawcode_of("Hpal"), NULL));
    assert_int_equal(type(*state, "H000")->model, rawcode_of("Hpal"));
    assert_int_equal(icon_id(type(*state, "H000")->face.art), icon_of_rawcode(rawcode_of("Hpal")));
}

static void tooltips_give_the_numbers_of_the_level(void **state)
{
    char text[FACE_TOOLTIP_SIZE];
    set(*state, "AHad", "Ubertip", "<DataA>% < <Area> <Other>");
    ability_describe(rules_ability(*state, rawcode_of("AHad")), 2, text);
    assert_string_equal(text, "3.5% < 850 <Other>");
}

static void rules_survive_encoding_and_a_cut_copy_is_refused(void **state)
{
    byte_writer bytes = {0};
    rules_write(&bytes, *state);
    game_rules copy = {0};
    for (size_t size = 0; size < bytes.size; size += 97) {
        byte_reader cut = reader_over(bytes.data, size);
        assert_false(rules_read(&cut, &copy));
    }
    byte_reader reader = reader_of(&bytes);
    assert_true(rules_read(&reader, &copy) && reader_finished(&reader));
    assert_same_rules(*state, &copy);
    assert_memory_equal(&type(&copy, "hmtm")->weapon, &type(*state, "hmtm")->weapon, sizeof(weapon_type));
    rules_free(&copy);
    writer_free(&bytes);
}

typedef struct {
    int16_t small;
    point places[2];
    uint64_t large;
} sample;

static void a_reader_skips_the_tags_of_a_later_version(void **state)
{
    static const field later[] = {FIELD_NUMBER(1, sample, small, -500, 500),
                                  FIELD_RECORDS(2, sample, places, point_fields), FIELD_U64(200, sample, large)};
    static const field earlier[] = {FIELD_NUMBER(1, sample, small, -500, 500), FIELD_U64(200, sample, large)};
    sample written = {-300, {{0, 0}, {-7, 9}}, UINT64_MAX - 5}, read = {0};
    byte_writer bytes = {0};
    fields_write(&bytes, &(field_table)FIELD_TABLE(sample, later), &written);
    byte_reader reader = reader_of(&bytes);
    fields_read(&reader, &(field_table)FIELD_TABLE(sample, earlier), &read);
    assert_true(reader_finished(&reader));
    assert_true(read.small == -300 && read.large == written.large && read.places[1].y == 0);
    writer_free(&bytes);
}

#define RULES_TEST(name) cmocka_unit_test_setup_teardown(name, load, unload)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(heroes_share_one_rank_above_every_other_type),
        RULES_TEST(the_numbers_that_scripts_rely_on_hold),
        RULES_TEST(no_two_buttons_of_a_card_share_a_key_or_a_place),
        RULES_TEST(fields_are_set_as_other_programs_write_them),
        RULES_TEST(a_refused_setting_changes_nothing),
        RULES_TEST(a_derived_type_keeps_the_look_of_its_base),
        RULES_TEST(tooltips_give_the_numbers_of_the_level),
        RULES_TEST(rules_survive_encoding_and_a_cut_copy_is_refused),
        cmocka_unit_test(a_reader_skips_the_tags_of_a_later_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
