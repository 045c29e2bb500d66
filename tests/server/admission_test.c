/* Who gets which slot, in a running match and in one that is resumed, and under what name. */
#include "base/memory.h"
#include "base/text.h"
#include "server/admission.h"
#include "tests/base/testing.h"
#include "tests/server/party.h"

#include <string.h>

enum {
    HOUR_MS = 3600 * 1000
};

static party *two_in_a_match(visitor **north, visitor **south)
{
    party *company = party_create(SOURCE_FOLDER "/fuzz/seeds/two-corners.lua", 2);
    *north = party_join(company, "Player");
    *south = party_join(company, "Player");
    party_wait(company, 200);
    return company;
}

static void skip_time(party *company, uint64_t duration_ms)
{
    company->now_ms += duration_ms;
    party_wait(company, 200);
}

static void a_resumed_slot_goes_to_its_token_and_to_no_name(void **state)
{
    (void)state;
    visitor *north, *south;
    party *company = two_in_a_match(&north, &south);
    party_resume(company, (server_options){0});
    assert_contains(party_join(company, "Player")->link->reason, "saved match, and this game holds no rejoin token");
    party_rejoin(company, south);
    assert_int_equal(south->lobby.own_slot, 1);
    assert_string_equal(south->lobby.setup.slots[0].name, "Player");
    assert_false(south->lobby.setup.slots[0].ready);

    link_close(south->link, "Cut off.");
    party_wait(company, TICK_MS);
    assert_int_equal(party_join(company, "Player 2")->link->state, LINK_CLOSED);
    party_rejoin(company, south);
    party_rejoin(company, north);
    assert_non_null(server_match(company->server));
    assert_true(north->feed.view.player == 0 && south->feed.view.player == 1);
    assert_string_equal(north->feed.view.status.players[1].name, "Player 2");
    party_free(company);
}

static void an_opened_slot_goes_to_a_newcomer_and_its_old_token_is_void(void **state)
{
    (void)state;
    visitor *north, *south;
    party *company = two_in_a_match(&north, &south);
    party_resume(company, (server_options){.opened_slots = player_bit(1)});
    visitor *heir = party_join(company, "player");
    assert_int_equal(heir->lobby.own_slot, 1);
    party_rejoin(company, south);
    assert_contains(south->link->reason, "no rejoin token");
    party_rejoin(company, north);
    assert_string_equal(north->feed.view.status.players[1].name, "player 2");

    party_resume(company, (server_options){0});
    party_rejoin(company, heir);
    assert_int_equal(heir->link->state, LINK_OPEN);
    party_free(company);
}

static void only_the_host_of_a_resumed_lobby_opens_a_slot(void **state)
{
    (void)state;
    party *company = party_create("four-banners", 3);
    const visitor *first = party_join(company, "Ann");
    visitor *guest = party_join(company, "Bob");
    party_join(company, "Cy");
    party_resume(company, (server_options){0});
    client_message greeting = {.kind = CLIENT_HELLO, .hello = {PROTOCOL_VERSION, "Ann"}};
    visitor *tokenless = party_connect(company, true), *host = party_connect(company, true);
    party_send(company, tokenless, &greeting);
    assert_contains(tokenless->link->reason, "host NAME.save PORT SLOT at the console.");
    memcpy(greeting.hello.token, first->token, TOKEN_SIZE);
    party_send(company, host, &greeting);
    party_rejoin(company, guest);
    const client_message removal = {.kind = CLIENT_SLOT, .slot = {2, {.kind = SLOT_EMPTY}}};
    party_send(company, guest, &removal);
    assert_int_equal(party_join(company, "Di")->link->state, LINK_CLOSED);
    party_send(company, host, &removal);
    assert_int_equal(party_join(company, "Di")->feed.view.player, 2);
    party_free(company);
}

static void one_who_was_left_out_or_has_lost_is_told_so(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 3);
    visitor *stayer = party_join(company, "Ann"), *late = party_join(company, "Bob"),
            *loser = party_join(company, "Cy");
    party_command(company, loser, "cmd surrender");
    party_wait(company, 200);
    party_resume(company, (server_options){.people = 1});
    party_rejoin(company, loser);
    assert_contains(loser->link->reason, "over for you");
    party_rejoin(company, stayer);
    party_rejoin(company, late);
    assert_contains(late->link->reason, "a computer plays your slot");
    party_free(company);
}

static void a_surrender_decides_a_melee_at_once_even_in_a_pause(void **state)
{
    (void)state;
    party *company = party_create("skirmish", 2);
    visitor *loser = party_join(company, "Ann"), *winner = party_join(company, "Bob");
    party_command(company, loser, "cmd pause");
    party_command(company, loser, "cmd surrender");
    party_command(company, winner, "cmd surrender");
    party_wait(company, 100);
    assert_int_equal(loser->feed.view.status.outcome, VIEW_DEFEAT);
    assert_int_equal(winner->feed.view.status.outcome, VIEW_VICTORY);
    party_free(company);
}

static void a_pause_stops_the_five_minutes_of_a_dropped_player(void **state)
{
    (void)state;
    visitor *north, *south;
    party *company = two_in_a_match(&north, &south);
    link_close(south->link, "Cut off.");
    party_exchange(company);
    skip_time(company, REJOIN_SECONDS * 1000 - 10000);
    party_command(company, north, "cmd pause");
    skip_time(company, HOUR_MS);
    party_command(company, north, "cmd pause");
    skip_time(company, 9000);
    assert_true(north->feed.view.status.players[1].missing);
    skip_time(company, 1000);
    assert_int_equal(north->feed.view.status.players[1].outcome, VIEW_DEFEAT);
    party_free(company);
}

static void an_unattended_match_waits_for_the_absent_only_so_long(void **state)
{
    (void)state;
    visitor *north, *south;
    party *company = two_in_a_match(&north, &south);
    party_resume(company, (server_options){.longest_stall_ms = HOUR_MS});
    party_rejoin(company, north);
    skip_time(company, HOUR_MS - 1000);
    assert_null(server_match(company->server));
    skip_time(company, 1000);
    assert_true(north->feed.view.status.players[1].missing);

    party_command(company, north, "cmd pause");
    skip_time(company, 2 * HOUR_MS);
    assert_true(north->feed.view.status.paused);
    link_close(north->link, "Gone.");
    party_exchange(company);
    skip_time(company, HOUR_MS);
    assert_false(server_is_deserted(company->server));
    skip_time(company, REJOIN_SECONDS * 1000);
    assert_true(server_is_deserted(company->server));
    party_free(company);
}

static void no_hidden_character_passes_in_a_name_or_in_chat(void **state)
{
    (void)state;
    static const char *const names[][2] = {{"Ren\u00e9", "Ren\u00e9"},
                                           {"Ren\u200b\u00e9", "Ren\u00e9 2"},
                                           {"\u202eRene\u0301\xc2\x85", "Ren\u00e9 3"},
                                           {"REN\u00c9", "REN\u00c9 4"},
                                           {"\u2060\ufeff", "Player 5"}};
    const client_message chat = {.kind = CLIENT_CHAT, .chat.text = "g\u200bg\u202e\xc2\x9b!"};
    party *company = party_create("sandbox", COUNT_OF(names));
    visitor *first = &company->visitors[0];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        party_send(company, party_join(company, names[i][0]), &chat);
        assert_int_equal(first->notice.player, i);
        assert_string_equal(first->notice.text, "gg!");
    }
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(first->feed.view.status.players[i].name, names[i][1]);
    party_free(company);
}

static void no_hidden_character_passes_in_a_name_from_a_save(void **state)
{
    (void)state;
    visitor *north, *south;
    party *company = two_in_a_match(&north, &south);
    map_slot *slots = server_match(company->server)->map.slots;
    text_copy(slots[0].name, sizeof slots[0].name, "\u202eAn\u200bn");
    text_copy(slots[1].name, sizeof slots[1].name, "Ann");
    party_resume(company, (server_options){0});
    party_rejoin(company, north);
    assert_string_equal(north->lobby.setup.slots[0].name, "Ann 1");
    party_rejoin(company, south);
    assert_string_equal(south->feed.view.status.players[0].name, "Ann 1");
    assert_string_equal(south->feed.view.status.players[1].name, "Ann");
    party_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resumed_slot_goes_to_its_token_and_to_no_name),
        cmocka_unit_test(an_opened_slot_goes_to_a_newcomer_and_its_old_token_is_void),
        cmocka_unit_test(only_the_host_of_a_resumed_lobby_opens_a_slot),
        cmocka_unit_test(one_who_was_left_out_or_has_lost_is_told_so),
        cmocka_unit_test(a_surrender_decides_a_melee_at_once_even_in_a_pause),
        cmocka_unit_test(a_pause_stops_the_five_minutes_of_a_dropped_player),
        cmocka_unit_test(an_unattended_match_waits_for_the_absent_only_so_long),
        cmocka_unit_test(no_hidden_character_passes_in_a_name_or_in_chat),
        cmocka_unit_test(no_hidden_character_passes_in_a_name_from_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
