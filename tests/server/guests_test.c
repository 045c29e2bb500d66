#include "base/memory.h"
#include "base/text.h"
#include "server/admission.h"
#include "tests/base/testing.h"
#include "tests/server/party.h"
#include "ui/style.h"

#include <string.h>

static void say_hello(party *company, visitor *guest, uint32_t version)
{
    party_send(company, guest, &(client_message){.kind = CLIENT_HELLO, .hello = {version, "Host"}});
}

static void pick(party *company, visitor *guest, const sim_unit *unit)
{
    char line[32];
    text_format(line, sizeof line, "select %u", unit->id);
    party_command(company, guest, line);
}

static void the_match_begins_when_enough_have_joined_and_computers_fill_the_rest(void **state)
{
    (void)state;
    party *company = party_create("four-banners", 2);
    visitor *first = party_join(company, "Ann");
    assert_null(server_match(company->server));
    party_send(company, first, &(client_message){.kind = CLIENT_SLOT, .slot = {0, {.team = 1}}});
    assert_int_equal(first->lobby.setup.slots[0].team, 0);
    visitor *second = party_join(company, "ann");
    const view_player *players = second->feed.view.status.players;
    assert_int_equal(first->feed.view.player, 0);
    assert_int_equal(second->feed.view.player, 1);
    assert_string_equal(players[0].name, "Ann");
    assert_string_equal(players[1].name, "ann 2");
    assert_true(players[1].kind == SLOT_PERSON && players[2].kind == SLOT_COMPUTER && players[3].kind == SLOT_COMPUTER);
    assert_contains(party_join(company, "Late")->link->reason, "has begun");
    party_free(company);
}

static void another_version_and_silence_each_get_their_reason(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 2);
    visitor *newer = party_connect(company, false);
    visitor *silent = party_connect(company, false);
    say_hello(company, newer, PROTOCOL_VERSION + 1);
    assert_contains(newer->link->reason, "protocol version");
    party_wait(company, 11000);
    assert_contains(silent->link->reason, "hello");
    assert_int_equal(party_join(company, "Ann")->lobby.own_slot, 0);
    party_free(company);
}

static void only_the_host_arranges_a_lobby_and_only_when_all_are_ready(void **state)
{
    (void)state;
    party *company = party_create("four-banners", 0);
    visitor *host = party_connect(company, true);
    say_hello(company, host, PROTOCOL_VERSION);
    visitor *guest = party_join(company, "Guest");
    visitor *unwanted = party_join(company, "Unwanted");
    party_send(company, guest, &(client_message){.kind = CLIENT_SLOT, .slot = {0, {.kind = SLOT_EMPTY, .team = 5}}});
    party_send(company, guest, &(client_message){.kind = CLIENT_START});
    assert_true(host->lobby.may_arrange && !guest->lobby.may_arrange);
    assert_int_not_equal(host->lobby.setup.slots[0].team, 5);

    setup_slot hard = {.kind = SLOT_COMPUTER, .team = 2, .strength = STRENGTH_HARD};
    party_send(company, host, &(client_message){.kind = CLIENT_SLOT, .slot = {2, hard}});
    party_wait(company, TICK_MS);
    assert_contains(unwanted->link->reason, "closed your slot");
    party_send(company, host, &(client_message){.kind = CLIENT_START});
    assert_string_equal(host->notice.text, "Guest is not ready.");
    assert_null(server_match(company->server));

    party_send(company, guest, &(client_message){.kind = CLIENT_SLOT, .slot = {1, {.team = 7, .ready = true}}});
    party_send(company, host, &(client_message){.kind = CLIENT_START});
    assert_int_equal(guest->feed.view.status.players[1].team, 7);
    assert_contains(guest->feed.view.status.players[2].name, "Hard");
    party_free(company);
}

static void a_melee_lobby_with_one_team_does_not_start(void **state)
{
    (void)state;
    party *company = party_create("skirmish", 0);
    visitor *host = party_connect(company, true);
    say_hello(company, host, PROTOCOL_VERSION);
    const setup_slot lone[] = {{.kind = SLOT_COMPUTER, .team = 0}, {.kind = SLOT_EMPTY, .team = 1}};
    for (size_t i = 0; i < COUNT_OF(lone); i++) {
        party_send(company, host, &(client_message){.kind = CLIENT_SLOT, .slot = {1, lone[i]}});
        party_send(company, host, &(client_message){.kind = CLIENT_START});
        assert_contains(host->notice.text, "another team");
        assert_null(server_match(company->server));
    }
    party_send(company, host, &(client_message){.kind = CLIENT_SLOT, .slot = {1, {.kind = SLOT_PERSON, .team = 1}}});
    party_send(company, host, &(client_message){.kind = CLIENT_START});
    assert_non_null(server_match(company->server));
    party_free(company);
}

static void g8_a_player_who_rejoins_finds_selection_groups_and_window(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 2);
    visitor *stayer = party_join(company, "Ann");
    visitor *leaver = party_join(company, "Bob");
    const sim_unit *hero = party_spawn(company, "Hpal", 1, 0, 0);
    pick(company, leaver, hero);
    party_command(company, leaver, "group assign 3; cmd allies");
    link_close(leaver->link, "Cut off.");
    party_wait(company, 1000);
    assert_true(stayer->feed.view.status.players[1].missing);
    assert_contains(party_join(company, "Bob")->link->reason, "no rejoin token");

    party_rejoin(company, leaver);
    assert_false(stayer->feed.view.status.players[1].missing);
    assert_non_null(view_find_unit(&leaver->feed.view, hero->id));
    assert_int_equal(muster_seat_selection(leaver->seat).ids[0], hero->id);
    assert_int_equal(muster_seat_group(leaver->seat, 3).count, 1);
    assert_string_equal(muster_seat_get_status(leaver->seat).modal, "allies");
    party_free(company);
}

static void a_player_who_stays_away_loses(void **state)
{
    (void)state;
    party *company = party_create("skirmish", 2);
    visitor *stayer = party_join(company, "Ann");
    visitor *leaver = party_join(company, "Bob");
    link_close(leaver->link, "Cut off.");
    party_exchange(company);
    company->now_ms += REJOIN_SECONDS * 1000 - 1000;
    party_wait(company, 500);
    assert_int_equal(stayer->feed.view.status.outcome, VIEW_UNDECIDED);
    party_wait(company, 3000);
    assert_int_equal(stayer->feed.view.status.outcome, VIEW_VICTORY);
    assert_true(stayer->score.ticks > 0);
    party_rejoin(company, leaver);
    assert_contains(leaver->link->reason, "more than five minutes");
    assert_false(server_is_deserted(company->server));
    link_close(stayer->link, "Done.");
    party_wait(company, TICK_MS);
    assert_true(server_is_deserted(company->server));
    party_free(company);
}

static void s1_a_guest_commands_only_what_they_control(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 2);
    visitor *owner = party_join(company, "Ann");
    visitor *other = party_join(company, "Bob");
    party_lua(company, "for a = 0, 1 do SetPlayerAlliance(Player(a), Player(1 - a), ALLIANCE_PASSIVE, true) end");
    const sim_unit *guard = party_spawn(company, "hfoo", 0, 0, 0);
    pick(company, other, guard);
    assert_int_equal(muster_seat_selection(other->seat).count, 0);
    party_command(company, owner, "cmd share vision 1");
    pick(company, other, guard);
    party_order(company, other, "move", (muster_target){.x = 900});
    assert_int_equal(muster_seat_selection(other->seat).count, 1);
    assert_int_equal(guard->order.kind, ORDER_NONE);
    party_command(company, owner, "cmd share control 1");
    party_order(company, other, "move", (muster_target){.x = 900});
    assert_int_equal(guard->order.kind, ORDER_MOVE);

    party_command(company, owner, "cmd share vision 2");
    assert_contains(owner->notice.text, "Only an ally");
    party_command(company, other, "cmd speed 800");
    assert_int_equal(server_match(company->server)->speed, NORMAL_SPEED);
    party_command(company, other, "cmd lua KillUnit()");
    assert_contains(other->notice.text, "no such command");
    assert_true(other->notice.is_error);
    party_free(company);
}

static void an_ally_who_cannot_pay_is_named(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 2);
    visitor *owner = party_join(company, "Ann");
    visitor *helper = party_join(company, "Bob");
    party_lua(company, "SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_CONTROL, true)");
    party_lua(company, "SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)");
    const sim_unit *hall = party_spawn(company, "htow", 0, 0, 0);
    pick(company, helper, hall);
    party_command(company, helper, "cmd train hpea");
    assert_string_equal(helper->notice.text, "Ann has too little gold.");
    pick(company, owner, hall);
    party_command(company, owner, "cmd train hpea");
    assert_string_equal(owner->notice.text, "Not enough gold.");
    party_free(company);
}

static void a_target_in_the_fog_gives_nothing_away(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 1);
    visitor *player = party_join(company, "Ann");
    const sim_unit *guard = party_spawn(company, "hfoo", 0, 0, 0);
    const sim_unit *hidden = party_spawn(company, "hfoo", 1, 9000, 9000);
    pick(company, player, guard);
    party_order(company, player, "attack", (muster_target){hidden->id, -500, 0});
    assert_int_equal(guard->order.target.kind, TARGET_POINT);
    assert_int_equal(guard->order.target.at.x, FIXED(-500));
    party_free(company);
}

static void chat_reaches_allies_or_all_as_one_plain_line(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 3);
    visitor *speaker = party_join(company, "Ann");
    visitor *ally = party_join(company, "Bob");
    visitor *enemy = party_join(company, "Cy");
    party_lua(company, "for a = 0, 1 do SetPlayerAlliance(Player(a), Player(1 - a), ALLIANCE_PASSIVE, true) end");
    party_send(company, speaker, &(client_message){.kind = CLIENT_CHAT, .chat = {true, "north\nerror: %s"}});
    assert_string_equal(ally->notice.text, "north error: %s");
    party_order(company, speaker, "ping", (muster_target){.x = 64});
    assert_true(ally->notice.kind == NOTICE_PING && ally->notice.at.x == FIXED(64));
    assert_int_equal(enemy->notice_count, 0);
    for (int i = 0; i < 100; i++) {
        party_send(company, speaker, &(client_message){.kind = CLIENT_CHAT, .chat = {false, "again"}});
        party_order(company, speaker, "ping", (muster_target){0});
    }
    assert_in_range(enemy->notice_count, 1, 20);
    assert_in_range(ally->notice_count, 3, 20);
    assert_int_equal(speaker->link->state, LINK_OPEN);
    party_free(company);
}

static void pauses_are_limited_and_anyone_resumes(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 2);
    visitor *pauser = party_join(company, "Ann");
    visitor *other = party_join(company, "Bob");
    for (int i = 0; i < 4; i++) {
        uint32_t tick = other->feed.view.tick;
        party_command(company, pauser, "cmd pause");
        party_wait(company, 1000);
        assert_int_equal(other->feed.view.status.paused, i < 3);
        assert_int_equal(other->feed.view.tick, i < 3 ? tick : tick + TICKS_PER_SECOND);
        if (i < 3)
            party_command(company, other, "cmd pause");
    }
    party_free(company);
}

static uint32_t hotkey_of(const visitor *player, const char *command, uint32_t *slot)
{
    muster_item items[128];
    size_t count = muster_seat_draw(player->seat, items, 128);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(items[i].frame.command, command) == 0) {
            *slot = items[i].frame.slot;
            return items[i].frame.hotkey;
        }
    }
    fail_msg("no button for %s", command);
    return 0;
}

static size_t free_seats_shown(const visitor *player)
{
    muster_item items[128];
    size_t count = muster_seat_draw(player->seat, items, COUNT_OF(items)), shown = 0;
    for (size_t i = 0; i < count; i++)
        shown += strcasecmp(items[i].layer, "info") == 0 && items[i].frame.style == STYLE_SLOT;
    return shown;
}

static void a_transport_shows_only_the_seats_that_are_free(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 1);
    visitor *player = party_join(company, "Ann");
    const sim_unit *ship = party_spawn(company, "nzep", 0, 0, 0);
    const sim_unit *lancer = party_spawn(company, "hkni", 0, 100, 0);
    pick(company, player, ship);
    party_order(company, player, "load", (muster_target){.unit = lancer->id});
    party_wait(company, 2000);
    assert_int_equal(free_seats_shown(player), 6);
    party_free(company);
}

static void card_keys_are_each_players_own(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 2);
    visitor *custom = party_join(company, "Ann");
    visitor *plain = party_join(company, "Bob");
    pick(company, custom, party_spawn(company, "hfoo", 0, 0, 0));
    pick(company, plain, party_spawn(company, "hfoo", 1, 9000, 0));
    party_send(company, custom,
               &(client_message){.kind = CLIENT_CARD_KEYS, .card_keys = {"", 1, {{"cmdattack", false, 'x', 12}}}});
    party_wait(company, TICK_MS);
    uint32_t slot = 0;
    assert_true(hotkey_of(custom, "attack", &slot) == 'X' && slot == 12);
    assert_true(hotkey_of(plain, "attack", &slot) == 'A' && slot == 4);
    party_send(company, custom, &(client_message){.kind = CLIENT_CARD_KEYS, .card_keys.grid = "QWERASDFZXCV"});
    party_wait(company, TICK_MS);
    assert_int_equal(hotkey_of(custom, "attack", &slot), 'R');
    party_free(company);
}

static void cancel_has_a_key_for_each_thing_that_it_calls_off(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 1);
    visitor *custom = party_join(company, "Ann");
    sim_unit *altar = party_spawn(company, "halt", 0, 0, 0);
    altar->production = (production_queue){.entries = {{rawcode_of("Hpal"), .ticks = 1000}}, .count = 1};
    pick(company, custom, altar);
    card_keys keys = {"",
                      4,
                      {{"CmdCancel", false, 'C', 9},
                       {CANCEL_TRAIN_NAME, false, 'T', 0},
                       {CANCEL_REVIVE_NAME, false, 0, 5},
                       {CANCEL_BUILD_NAME, false, 'B', 0}}};
    party_send(company, custom, &(client_message){.kind = CLIENT_CARD_KEYS, .card_keys = keys});
    party_wait(company, TICK_MS);
    uint32_t slot = 0;
    assert_true(hotkey_of(custom, "cancel", &slot) == 'T' && slot == 9);

    sim_unit *hero = party_spawn(company, "Hmkg", 0, 900, 0);
    altar->production.entries[altar->production.count++] = (production_entry){rawcode_of("Hmkg"), .hero = hero->id};
    party_wait(company, 1000);
    assert_true(hotkey_of(custom, "cancel", &slot) == 'C' && slot == 5);

    altar->production.count = 0;
    altar->flags |= UNIT_UNFINISHED;
    party_wait(company, 1000);
    assert_int_equal(hotkey_of(custom, "cancel", &slot), 'B');
    party_free(company);
}

static void a_players_own_key_and_place_outrank_the_usual_ones(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 1);
    visitor *custom = party_join(company, "Ann");
    pick(company, custom, party_spawn(company, "hpea", 0, 0, 0));
    party_send(company, custom,
               &(client_message){.kind = CLIENT_CARD_KEYS,
                                 .card_keys = {"", 2, {{"Ahar", false, 'S', 1}, {"Ahrp", false, 'S', 0}}}});
    party_wait(company, TICK_MS);
    uint32_t slot = 0;
    assert_true(hotkey_of(custom, "cast Ahar", &slot) == 'S' && slot == 1);
    assert_true(hotkey_of(custom, "move", &slot) == 'M' && slot > 2);
    assert_true(hotkey_of(custom, "stop", &slot) == 'T' && slot == 2);
    assert_true(hotkey_of(custom, "cast Ahrp", &slot) == 'R' && slot == 6);
    party_free(company);
}

static void the_defeated_see_only_their_sides_score_until_the_match_ends(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 3);
    visitor *loser = party_join(company, "Ann");
    visitor *ally = party_join(company, "Bob");
    visitor *enemy = party_join(company, "Cy");
    party_lua(company, "for a = 0, 1 do SetPlayerAlliance(Player(a), Player(1 - a), ALLIANCE_PASSIVE, true) end");
    party_spawn(company, "Hpal", 1, 0, 0);
    party_spawn(company, "Hpal", 2, 4000, 0);
    party_command(company, loser, "cmd surrender");
    party_wait(company, 500);
    assert_int_equal(loser->score.withheld & 7, 4);
    assert_int_equal(loser->score.players[1].columns[SCORE_HERO_LEVELS], 1);
    assert_int_equal(loser->score.players[2].columns[SCORE_TOTAL], 0);
    party_command(company, ally, "cmd surrender");
    party_command(company, enemy, "cmd surrender");
    party_wait(company, 500);
    assert_int_equal(loser->score.withheld, 0);
    assert_int_equal(loser->score.players[2].columns[SCORE_HERO_LEVELS], 1);
    party_free(company);
}

static void one_who_surrenders_leaves_their_units_to_their_allies_alone(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 3);
    visitor *loser = party_join(company, "Ann");
    party_join(company, "Bob");
    party_join(company, "Cy");
    party_lua(company, "for a = 0, 1 do SetPlayerAlliance(Player(a), Player(1 - a), ALLIANCE_PASSIVE, true) end");
    const sim_unit *hero = party_spawn(company, "Hpal", 0, 0, 0);
    const game_world *world = server_match(company->server)->world;
    assert_false(player_controls(world, 1, hero));
    party_command(company, loser, "cmd surrender");
    party_wait(company, 500);
    assert_true(player_controls(world, 1, hero));
    assert_false(player_controls(world, 2, hero));
    party_free(company);
}

static size_t count_shown(const visitor *guest, const char *text)
{
    muster_item items[256];
    size_t shown = muster_seat_draw(guest->seat, items, COUNT_OF(items)), count = 0;
    for (size_t i = 0; i < shown && i < COUNT_OF(items); i++)
        count += items[i].frame.text && strcasecmp(items[i].frame.text, text) == 0;
    return count;
}

static void the_allies_window_shows_what_others_grant(void **state)
{
    (void)state;
    party *company = party_create("sandbox", 1);
    visitor *guest = party_join(company, "Ann");
    party_command(company, guest, "cmd allies");
    assert_int_equal(count_shown(guest, "Nothing"), 7);
    party_lua(company, "SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_VISION, true) "
                       "SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_VISION, true)");
    assert_int_equal(count_shown(guest, "Nothing"), 6);
    assert_int_equal(count_shown(guest, "Vision only"), 1);
    party_lua(company, "SetPlayerAlliance(Player(3), Player(0), ALLIANCE_SHARED_CONTROL, true)");
    assert_int_equal(count_shown(guest, "Vision, control"), 1);
    party_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_match_begins_when_enough_have_joined_and_computers_fill_the_rest),
        cmocka_unit_test(another_version_and_silence_each_get_their_reason),
        cmocka_unit_test(only_the_host_arranges_a_lobby_and_only_when_all_are_ready),
        cmocka_unit_test(a_melee_lobby_with_one_team_does_not_start),
        cmocka_unit_test(g8_a_player_who_rejoins_finds_selection_groups_and_window),
        cmocka_unit_test(a_player_who_stays_away_loses),
        cmocka_unit_test(s1_a_guest_commands_only_what_they_control),
        cmocka_unit_test(an_ally_who_cannot_pay_is_named),
        cmocka_unit_test(a_target_in_the_fog_gives_nothing_away),
        cmocka_unit_test(chat_reaches_allies_or_all_as_one_plain_line),
        cmocka_unit_test(pauses_are_limited_and_anyone_resumes),
        cmocka_unit_test(a_transport_shows_only_the_seats_that_are_free),
        cmocka_unit_test(card_keys_are_each_players_own),
        cmocka_unit_test(cancel_has_a_key_for_each_thing_that_it_calls_off),
        cmocka_unit_test(a_players_own_key_and_place_outrank_the_usual_ones),
        cmocka_unit_test(the_defeated_see_only_their_sides_score_until_the_match_ends),
        cmocka_unit_test(one_who_surrenders_leaves_their_units_to_their_allies_alone),
        cmocka_unit_test(the_allies_window_shows_what_others_grant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
