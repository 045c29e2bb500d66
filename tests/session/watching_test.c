/* What the viewer of a replay is shown. An observer has the same viewer. */
#include "base/text.h"
#include "tests/session/booth.h"

#include <string.h>

enum {
    MOST_ITEMS = 512,
    WORDS_SIZE = 8192
};

/* The texts, badges and tooltips of one layer, or of all with "". */
static const char *words_of(booth *s, const char *layer)
{
    static muster_item items[MOST_ITEMS];
    static char words[WORDS_SIZE];
    words[0] = '\0';
    size_t count = muster_seat_draw(client_seat(s->client), items, MOST_ITEMS);
    for (const muster_item *item = items; item < items + count; item++) {
        if (!text_begins(item->layer, layer))
            continue;
        if (item->frame.badge)
            text_append(words, sizeof words, "#%u|", item->frame.badge);
        text_append(words, sizeof words, "%s|%s|", item->frame.text, item->frame.tooltip);
    }
    return words;
}

static void watch_the_match(booth *s)
{
    run_to_the_end(s, "leave; window replays; press open");
    run_to_the_end(s, "wait 100");
    assert_true(shows(s, "\"layer\":\"replay\""));
}

static void select_type(booth *s, const char *type)
{
    const world_view *view = client_view(s->client);
    char line[32] = "";
    for (size_t i = 0; i < view->unit_count; i++)
        if (strcmp(rawcode_name(view->units[i].type).text, type) == 0)
            text_format(line, sizeof line, "select %u; wait 100", view->units[i].id);
    assert_true(line[0]);
    run_to_the_end(s, line);
}

static void x25_a_viewers_pick_has_the_numbers_that_its_player_saw(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map sandbox");
    run_to_the_end(s, "lua hero = CreateUnit(Player(0), 'Hpal', 0, 0) CreateUnit(Player(0), 'hfoo', 200, 0)"
                      " CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 0, 500)");
    run_to_the_end(s, "wait 200");
    static const char *const types[] = {"Hpal", "hfoo", "ngol"};
    char plain[COUNT_OF(types)][WORDS_SIZE], seen[COUNT_OF(types)][WORDS_SIZE];
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        select_type(s, types[i]);
        text_copy(plain[i], WORDS_SIZE, words_of(s, "info"));
    }
    run_to_the_end(s,
                   "lua SetHeroLevel(hero, 3) SelectHeroSkill(hero, 'AHad')"
                   " for _, item in ipairs{'rat6', 'bspd', 'gcel', 'ckng', 'wlsd'} do UnitAddItemById(hero, item) end");
    run_to_the_end(s, "wait 2000");
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        select_type(s, types[i]);
        const char *words = words_of(s, "info");
        text_copy(seen[i], WORDS_SIZE, strstr(words, i < 2 ? "Damage|" : "Gold left|"));
        assert_int_equal(strstr(plain[i], seen[i]) == NULL, i < 2);
    }
    run_to_the_end(s, "select; wait 21000");
    watch_the_match(s);
    run_to_the_end(s, "seek 15; watch all");
    for (size_t i = COUNT_OF(types); i-- > 0;) {
        select_type(s, types[i]);
        assert_contains(words_of(s, "info"), seen[i]);
    }
    assert_contains(words_of(s, "inventory"), "#3|");
}

static void assert_nothing_is_for_a_player(booth *s)
{
    static const char *const phrases[] = {"You", "you", "Click to cancel", "Shift trains", "Play Again", "Surrender"};
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (strstr(words_of(s, ""), phrases[i]))
            fail_msg("\"%s\" is in %s", phrases[i], words_of(s, ""));
    assert_true(shows(s, "\"hint\":null") && shows(s, "\"refusal\":null"));
}

static void x25_a_viewer_is_told_whom_a_message_was_for_and_offered_no_players_action(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map skirmish; wait 21000");
    select_type(s, "htow");
    run_to_the_end(s, "lua DisplayTextToPlayer(Player(0), 0, 0, 'Guard your hall.')"
                      " DisplayTextToPlayer(nil, 0, 0, 'Night falls.') ShowHint('Hint', 'Press a key.')");
    run_to_the_end(s, "quicksave; key SHIFT+S; key K; wait 1000");
    assert_false(shows(s, "\"hint\":null") || shows(s, "\"refusal\":null"));
    run_to_the_end(s, "cmd surrender; wait 3000");
    assert_contains(words_of(s, "score"), "Play Again");
    watch_the_match(s);

    run_to_the_end(s, "seek 20; wait 1800");
    assert_nothing_is_for_a_player(s);
    run_to_the_end(s, "wait 4000");
    assert_true(shows(s, "\"messages\":[\"[To Player] Guard your hall.\",\"Night falls.\",\"Player surrenders.\","
                         "\"Player is defeated.\"]"));
    assert_true(shows(s, "\"window\":\"score\""));
    assert_nothing_is_for_a_player(s);
    run_to_the_end(s, "press tab Controls");
    assert_nothing_is_for_a_player(s);

    run_to_the_end(s, "press back; watch all; seek 20; wait 6000");
    assert_true(shows(s, "\"messages\":[\"Night falls.\",\"Player surrenders.\",\"Player is defeated.\"]"));
    assert_false(client_run(s->client, "window surrender"));
}

static void a_seek_past_the_outcome_gives_the_score_and_announces_it_once(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map sandbox; wait 2000; cmd surrender; wait 4000; press back; wait 45000");
    watch_the_match(s);
    run_to_the_end(s, "seek 45; wait 4000");
    assert_true(shows(s, "\"window\":\"score\"") && client_view(s->client)->figures[0].present);
    run_to_the_end(s, "press back; seek 4; watch all; wait 4000");
    assert_true(shows(s, "\"window\":null") && client_view(s->client)->figures[0].present);
    assert_true(client_run(s->client, "window score"));
    run_to_the_end(s, "press back; seek 0; wait 100");
    assert_false(client_run(s->client, "window score"));
}

static void the_build_order_has_those_who_were_hired_and_no_item(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map sandbox");
    run_to_the_end(s, "lua CreateUnit(Player(0), 'Hpal', 0, 0) local nobody = Player(PLAYER_NEUTRAL_PASSIVE)"
                      " CreateUnit(nobody, 'ntav', 0, 400) CreateUnit(nobody, 'ngme', 0, -400)");
    run_to_the_end(s, "wait 200");
    select_type(s, "ngme");
    run_to_the_end(s, "cmd buy phea; wait 100");
    select_type(s, "ntav");
    run_to_the_end(s, "cmd buy Hmkg; wait 100; cmd surrender; wait 100");
    assert_true(shows(s, "\"refusal\":null"));
    const player_figures *figures = &client_view(s->client)->figures[0];
    assert_int_equal(figures->step_count, 1);
    assert_int_equal(figures->steps[0].code, rawcode_of("Hmkg"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        booth_test(x25_a_viewers_pick_has_the_numbers_that_its_player_saw),
        booth_test(x25_a_viewer_is_told_whom_a_message_was_for_and_offered_no_players_action),
        booth_test(a_seek_past_the_outcome_gives_the_score_and_announces_it_once),
        booth_test(the_build_order_has_those_who_were_hired_and_no_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
