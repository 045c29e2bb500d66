#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "content/rules_files.h"
#include "os/file.h"
#include "protocol/card_layout.h"
#include "tests/base/testing.h"

#include <stdlib.h>

static int load_rules(void **state)
{
    *state = memory_allocate(1, sizeof(game_rules));
    return !rules_load(*state, &disk_files, NULL);
}

static int free_rules(void **state)
{
    rules_free(*state);
    free(*state);
    return 0;
}

static void choose(card_keys *keys, const char *name, bool learning, char letter, uint8_t place)
{
    card_key *key = &keys->keys[keys->count++];
    *key = (card_key){.learning = learning, .letter = letter, .place = place};
    text_copy(key->name, sizeof key->name, name);
}

static card_button settled(const game_rules *rules, const card_keys *keys, const char *type, const char *name)
{
    card_layout layout;
    card_layout_settle(&layout, rules, rules_type(rules, rawcode_of(type)), PAGE_ORDERS, keys);
    assert_non_null(card_layout_find(&layout, name));
    return *card_layout_find(&layout, name);
}

static void assert_all_apart(const card_layout *layout)
{
    for (const card_button *one = layout->buttons; one < layout->buttons + layout->count; one++) {
        assert_true(one->key && one->place != NO_CARD_PLACE);
        for (const card_button *other = layout->buttons; other < one; other++)
            assert_true((one->role == BUTTON_CANCEL && other->role == BUTTON_CANCEL) ||
                        (one->key != other->key && one->place != other->place));
    }
}

static void k11_the_shipped_cards_have_no_clash(void **state)
{
    const game_rules *rules = *state;
    card_layout layout;
    for (const unit_type *type = rules->types; type < rules->types + rules->type_count; type++) {
        for (card_page page = 0; page < PAGE_COUNT; page++) {
            card_layout_settle(&layout, rules, type, page, NULL);
            assert_all_apart(&layout);
            for (const card_button *button = layout.buttons; button < layout.buttons + layout.count; button++)
                if ((button->usual.hotkey && button->key != button->usual.hotkey && button->role != BUTTON_PASSIVE) ||
                    button->place != button->usual.row * CARD_COLUMNS + button->usual.column)
                    fail_msg("%s clashes on the card of %s", button->face->name, type->face.name);
        }
    }
}

static void k11_any_keys_leave_every_button_a_key_and_a_place_of_its_own(void **state)
{
    const game_rules *rules = *state;
    random_state random = {11};
    card_layout layout;
    for (int round = 0; round < 3000; round++) {
        const unit_type *type = &rules->types[random_below(&random, rules->type_count)];
        card_page page = random_below(&random, 2) ? PAGE_ORDERS : random_below(&random, PAGE_COUNT);
        card_keys keys = {0};
        if (round % 4 == 0)
            memcpy(keys.grid, "QW\0RASDFZX\0Q", sizeof keys.grid);
        card_layout_settle(&layout, rules, type, page, NULL);
        for (size_t i = 0; i < layout.count; i++)
            choose(&keys, layout.buttons[i].name, page == PAGE_LEARN, "\0\x1bqQWSA"[random_below(&random, 7)],
                   (uint8_t)random_below(&random, round % 2 ? 3 : CARD_SLOTS + 1));
        card_layout_settle(&layout, rules, type, page, &keys);
        assert_all_apart(&layout);
    }
}

static void k11_what_comes_and_goes_gives_way_to_what_stays(void **state)
{
    card_keys keys = {0};
    choose(&keys, "CmdCancel", false, 'V', 12);
    choose(&keys, "hmtm", false, 'V', 12);
    choose(&keys, "CmdSelectSkill", false, 'X', 10);
    choose(&keys, "AHfb", false, 'X', 10);
    card_button bombard = settled(*state, &keys, "hbar", "hmtm"), fireball = settled(*state, &keys, "Hblm", "AHfb");
    assert_true(bombard.key == 'V' && bombard.place == 11 && fireball.key == 'X' && fireball.place == 9);
    assert_int_equal(settled(*state, &keys, "hbar", CANCEL_TRAIN_NAME).key, HOTKEY_ESCAPE);
    assert_int_equal(settled(*state, &keys, "Hblm", "CmdSelectSkill").key, 'O');
    assert_int_equal(settled(*state, &keys, "htow", CANCEL_TRAIN_NAME).key, 'V');
}

static void note_line(void *lines, const char *line)
{
    text_append(lines, NOTICE_SIZE, "%s\n", line);
}

static void k11_a_button_that_moves_in_a_grid_takes_its_new_places_letter_and_the_console_says_so(void **state)
{
    card_keys keys = {0};
    char lines[NOTICE_SIZE] = "";
    card_layout_report(*state, &keys, note_line, lines);
    assert_string_equal(lines, "");
    choose(&keys, "hrif", false, 'W', 2);
    choose(&keys, "hmtm", false, 'W', 2);
    choose(&keys, "none", false, 'S', 6);
    choose(&keys, "more", false, 'S', 6);
    card_layout_report(*state, &keys, note_line, lines);
    assert_contains(lines, "Barracks, Bombard clashes with Ranger, and gets the key B and the place 1,2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k11_the_shipped_cards_have_no_clash),
        cmocka_unit_test(k11_any_keys_leave_every_button_a_key_and_a_place_of_its_own),
        cmocka_unit_test(k11_what_comes_and_goes_gives_way_to_what_stays),
        cmocka_unit_test(k11_a_button_that_moves_in_a_grid_takes_its_new_places_letter_and_the_console_says_so),
    };
    return cmocka_run_group_tests(tests, load_rules, free_rules);
}
