/* What a lobby shows, and what its host and its guests choose there. */
#include "tests/base/testing.h"
#include "tests/server/party.h"

static party *open_lobby(const char *map, visitor **host, visitor **guest)
{
    party *company = party_create(map, 0);
    *host = party_connect(company, true);
    party_send(company, *host, &(client_message){.kind = CLIENT_HELLO, .hello = {PROTOCOL_VERSION, "Ann"}});
    *guest = party_join(company, "Bob");
    return company;
}

static void choose_colour(party *company, visitor *chooser, uint8_t slot, uint8_t colour)
{
    client_message message = {.kind = CLIENT_SLOT, .slot = {slot, chooser->lobby.setup.slots[slot]}};
    message.slot.slot.colour = colour;
    message.slot.slot.ready = true;
    party_send(company, chooser, &message);
}

static void a_colour_is_one_players_alone_and_lasts_through_a_save(void **state)
{
    (void)state;
    visitor *host, *guest;
    party *company = open_lobby("four-banners", &host, &guest);
    const setup_slot *slots = host->lobby.setup.slots;
    choose_colour(company, guest, 1, 1);
    choose_colour(company, host, 1, 7);
    assert_true(slots[0].colour == 1 && slots[1].colour == 2);
    choose_colour(company, guest, 1, 3);
    choose_colour(company, host, 0, 9);
    assert_true(slots[0].colour == 9 && slots[1].colour == 3 && slots[2].colour == 2);
    party_send(company, host, &(client_message){.kind = CLIENT_START});
    party_resume(company, (server_options){.people = 1});
    party_rejoin(company, guest);
    assert_int_equal(map_colour_of(&guest->feed.view.map, 0), 8);
    assert_int_equal(view_find_unit(&guest->feed.view, party_spawn(company, "hfoo", 1, 0, 0)->id)->colour, 2);
    party_free(company);
}

static void the_host_changes_the_map_and_everyone_stays_with_their_colour_and_token(void **state)
{
    (void)state;
    visitor *host, *guest;
    party *company = open_lobby("four-banners", &host, &guest);
    assert_string_equal(guest->feed.preview.name, guest->lobby.map_name);
    visitor *third = party_join(company, "Cy");
    error_message error;
    const match_source small = {.map = SOURCE_FOLDER "/fuzz/seeds/two-corners.lua"};
    assert_false(server_change_map(company->server, &small, &error));
    assert_contains(error.text, "room for 2 players, and 3 are in the lobby");
    assert_false(server_change_map(company->server, &(match_source){.map = "nowhere"}, &error));

    link_close(guest->link, "Bye.");
    choose_colour(company, third, 2, 6);
    assert_true(server_change_map(company->server, &small, &error));
    party_exchange(company);
    assert_string_equal(third->feed.preview.name, "Two Corners");
    const setup_slot *own = &third->lobby.setup.slots[third->lobby.own_slot];
    assert_true(third->lobby.own_slot == 1 && own->colour == 6 && !own->ready);
    choose_colour(company, third, 1, 0);
    party_send(company, host, &(client_message){.kind = CLIENT_START});
    party_rejoin(company, third);
    assert_string_equal(third->feed.view.status.players[third->feed.view.player].name, "Cy");
    assert_false(server_change_map(company->server, &small, &error));
    party_free(company);
}

static void s5_a_lobby_shows_its_selection_limit_and_each_guests_latency(void **state)
{
    (void)state;
    visitor *host, *guest;
    party *company = open_lobby("four-banners", &host, &guest);
    assert_int_equal(guest->lobby.selection_limit, 24);
    server_set_terms(company->server, (match_terms){.selection_limit = 12});
    visitor *far = party_connect(company, false);
    net_link *server_end = NULL;
    link_free(far->link);
    loopback_create((loopback_delay){.lag_ms = 180}, &far->link, &server_end);
    server_accept(company->server, server_end, false);
    party_send(company, far, &(client_message){.kind = CLIENT_HELLO, .hello.version = PROTOCOL_VERSION});
    party_wait(company, 1500);
    assert_int_equal(guest->lobby.selection_limit, 12);
    assert_true(guest->lobby.setup.slots[2].latency_ms == 180 && guest->lobby.setup.slots[1].latency_ms == 0);
    party_free(company);
}

static void each_player_knows_their_own_drawn_start_and_nothing_of_the_others(void **state)
{
    (void)state;
    size_t moved = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        visitor *host, *guest;
        party *company = open_lobby("skirmish", &host, &guest);
        assert_true(server_change_map(company->server, &(match_source){.map = "four-banners", .seed = seed}, NULL));
        choose_colour(company, guest, 1, 0);
        party_send(company, host, &(client_message){.kind = CLIENT_START});
        party_wait(company, 100);
        party_rejoin(company, guest);
        const match *game = server_match(company->server);
        const world_view *view = &guest->feed.view;
        size_t halls = 0, changed = 0;
        for (const view_unit *unit = view->units; unit < view->units + view->unit_count; unit++)
            halls += unit->owner == 1 && unit->type == rawcode_of("htow") &&
                     point_within(unit->at, view->map.slots[1].start, FIXED(200));
        for (size_t slot = 0; slot < view->map.slot_count; slot++)
            changed += !point_equal(view->map.slots[slot].start, game->map.slots[slot].start);
        assert_true(halls == 1 && changed <= 2);
        moved += changed > 0;
        party_free(company);
    }
    assert_true(moved > 0);
}

static party *begin_with_teams_of_one(bool free_alliances)
{
    visitor *host, *guest;
    party *company = open_lobby("four-banners", &host, &guest);
    party_join(company, "Cy");
    server_set_terms(company->server, (match_terms){.free_alliances = free_alliances});
    party_send(company, host, &(client_message){.kind = CLIENT_SLOT, .slot = {3, {.kind = SLOT_EMPTY}}});
    for (uint8_t slot = 0; slot < 3; slot++)
        party_send(company, &company->visitors[slot],
                   &(client_message){.kind = CLIENT_SLOT, .slot = {slot, {.team = slot, .ready = true}}});
    party_send(company, host, &(client_message){.kind = CLIENT_START});
    return company;
}

static void two_who_agree_on_an_alliance_win_together(void **state)
{
    (void)state;
    party *company = begin_with_teams_of_one(true);
    visitor *ann = &company->visitors[0], *bob = ann + 1, *cy = ann + 2;
    party_command(company, ann, "cmd share alliance 2");
    party_command(company, cy, "cmd share alliance 0; cmd share control 0");
    party_wait(company, 100);
    assert_int_equal(ann->feed.view.status.players[2].stance, STANCE_CONTROLLED);
    party_command(company, ann, "cmd share alliance 2; cmd share alliance 1");
    party_wait(company, 100);
    assert_int_equal(ann->feed.view.status.players[2].stance, STANCE_ENEMY);
    assert_contains(bob->notice.text, "Ann offers you an alliance");
    party_command(company, cy, "cmd surrender");
    party_wait(company, 2000);
    assert_int_equal(ann->feed.view.status.outcome, VIEW_UNDECIDED);
    party_command(company, bob, "cmd share alliance 0");
    party_wait(company, 2000);
    assert_true(ann->feed.view.status.outcome == VIEW_VICTORY && bob->feed.view.status.outcome == VIEW_VICTORY);
    party_free(company);
}

static void teams_are_fixed_unless_the_host_frees_them(void **state)
{
    (void)state;
    party *company = begin_with_teams_of_one(false);
    party_command(company, &company->visitors[0], "cmd share alliance 1");
    assert_contains(company->visitors[0].notice.text, "teams are fixed");
    party_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_is_one_players_alone_and_lasts_through_a_save),
        cmocka_unit_test(the_host_changes_the_map_and_everyone_stays_with_their_colour_and_token),
        cmocka_unit_test(s5_a_lobby_shows_its_selection_limit_and_each_guests_latency),
        cmocka_unit_test(each_player_knows_their_own_drawn_start_and_nothing_of_the_others),
        cmocka_unit_test(two_who_agree_on_an_alliance_win_together),
        cmocka_unit_test(teams_are_fixed_unless_the_host_frees_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
