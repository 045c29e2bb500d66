/* What observers are sent and when, and that nothing they do reaches the match. */
#include "base/memory.h"
#include "server/archive/stream_state.h"
#include "server/delay_line.h"
#include "tests/base/testing.h"
#include "tests/server/party.h"

#include <stdlib.h>

enum {
    DELAY_SECONDS = 4,
    DELAY_TICKS = DELAY_SECONDS * TICKS_PER_SECOND
};

typedef struct {
    visitor *guest;
    stream_state seen;
    char last_chat[NOTICE_SIZE], last_text[PLAYER_SLOTS][NOTICE_SIZE];
} observer;

static party *open_match(uint32_t observers)
{
    party *company = party_create(SOURCE_FOLDER "/fuzz/seeds/two-corners.lua", 2);
    server_set_terms(company->server, (match_terms){.observers = observers, .observer_delay_seconds = DELAY_SECONDS});
    party_join(company, "Ann");
    return company;
}

static observer observe(party *company)
{
    visitor *guest = party_connect(company, false);
    guest->deaf = true;
    party_send(company, guest,
               &(client_message){.kind = CLIENT_HELLO, .hello = {.version = PROTOCOL_VERSION, .observes = true}});
    return (observer){guest, .seen.description = &guest->feed.description};
}

/* Decodes all that has come. Nothing but entries may tell of the match, and none may be newer than that tick. */
static void catch_up(observer *watcher, uint32_t newest_tick)
{
    server_message message, inner;
    for (byte_reader bytes; link_receive(watcher->guest->link, &bytes);) {
        assert_true(feed_receive(&watcher->guest->feed, bytes, &message));
        if (message.kind == SERVER_LOBBY)
            watcher->guest->lobby = message.lobby;
        if (message.kind == SERVER_NOTICE)
            assert_string_equal(message.notice.text, "Observers see the match 0:04 late.");
        else if (message.kind != SERVER_RECORDED)
            assert_true(message.kind == SERVER_INTRODUCTION || message.kind == SERVER_PREVIEW ||
                        message.kind == SERVER_LOBBY || message.kind == SERVER_LOADING);
        for (recorded_message entry;
             message.kind == SERVER_RECORDED && recorded_message_read(&message.recorded, &entry);) {
            assert_true(stream_state_take(&watcher->seen, &entry, &inner));
            assert_true(entry.tick <= newest_tick &&
                        watcher->seen.players[entry.player]->feed.view.tick <= newest_tick);
            if (inner.kind == SERVER_NOTICE && inner.notice.kind == NOTICE_CHAT)
                memcpy(watcher->last_chat, inner.notice.text, NOTICE_SIZE);
            else if (inner.kind == SERVER_NOTICE)
                memcpy(watcher->last_text[entry.player], inner.notice.text, NOTICE_SIZE);
        }
    }
}

static void watch(party *company, observer *watchers, size_t count, uint32_t duration_ms)
{
    for (uint32_t ms = 0; ms < duration_ms; ms += TICK_MS) {
        party_wait(company, TICK_MS);
        uint32_t tick = server_match(company->server)->world->tick;
        for (size_t i = 0; i < count; i++) {
            catch_up(&watchers[i], tick < DELAY_TICKS ? 0 : tick - DELAY_TICKS);
            assert_true(tick >= DELAY_TICKS || !stream_state_players(&watchers[i].seen));
        }
    }
}

static bool sees(const observer *watcher, uint8_t player, unit_id unit)
{
    return view_find_unit(&watcher->seen.players[player]->feed.view, unit) != NULL;
}

static void x25_an_observer_early_or_late_gets_every_side_and_nothing_newer_than_the_delay(void **state)
{
    (void)state;
    party *company = open_match(2);
    observer watchers[2] = {observe(company)};
    catch_up(&watchers[0], 0);
    assert_true(watchers[0].guest->lobby.observes && company->visitors[0].lobby.observers == 1);
    visitor *bob = party_join(company, "Bob");
    unit_id early = party_spawn(company, "Hpal", 1, 800, 800)->id;
    party_command(company, bob, "cmd herokey 0");
    watch(company, watchers, 1, 6000);
    unit_id late = party_spawn(company, "hfoo", 0, -900, -900)->id;
    watchers[1] = observe(company);
    watch(company, watchers, 2, 3500);
    for (size_t i = 0; i < 2; i++) {
        assert_true(sees(&watchers[i], 1, early) && !sees(&watchers[i], 0, late));
        assert_int_equal(muster_seat_selection(watchers[i].seen.players[1]->seat).ids[0], early);
    }

    party_command(company, bob, "cmd pause");
    party_send(company, bob, &(client_message){.kind = CLIENT_CHAT, .chat.text = "brb"});
    watch(company, watchers, 2, 3 * DELAY_SECONDS * 1000);
    assert_true(!watchers[0].last_chat[0] && !sees(&watchers[1], 0, late));
    party_command(company, bob, "cmd pause");
    watch(company, watchers, 2, DELAY_SECONDS * 1000 + 500);
    assert_string_equal(watchers[1].last_chat, "brb");
    assert_true(sees(&watchers[1], 0, late));
    stream_state_clear(&watchers[0].seen);
    stream_state_clear(&watchers[1].seen);
    party_free(company);
}

static void x25_an_observer_can_neither_order_nor_pause_nor_write(void **state)
{
    (void)state;
    party *company = open_match(1);
    visitor *ann = company->visitors, *watcher = observe(company).guest;
    const client_message chat = {.kind = CLIENT_CHAT, .chat.text = "they are in the north"};
    party_send(company, watcher, &chat);
    party_send(company, watcher, &(client_message){.kind = CLIENT_HELLO, .hello.version = PROTOCOL_VERSION});
    party_send(company, watcher, &(client_message){.kind = CLIENT_START});
    assert_null(server_match(company->server));
    party_join(company, "Bob");
    assert_int_equal(muster_seat_command(ann->seat, "cmd pause", 0), MUSTER_OK);
    muster_bytes pause = muster_seat_send(ann->seat);
    party_send(company, watcher, &(client_message){.kind = CLIENT_CONTROLS, .controls = {pause.data, pause.size}});
    party_send(company, watcher, &chat);
    party_send(company, watcher, &(client_message){.kind = CLIENT_PING});
    assert_true(ann->notice_count == 0 && !server_match(company->server)->paused);
    party_free(company);
}

static void there_are_only_as_many_observers_as_the_host_allows(void **state)
{
    (void)state;
    static const char *const causes[] = {"admits no observers", "as many observers as it admits"};
    for (uint32_t allowed = 0; allowed < 2; allowed++) {
        party *company = open_match(allowed);
        for (uint32_t i = 0; i < allowed; i++)
            observe(company);
        visitor *refused = observe(company).guest;
        refused->deaf = false;
        party_exchange(company);
        assert_contains(refused->link->reason, causes[allowed]);
        party_free(company);
    }
}

static void the_end_of_a_match_reaches_observers_at_once_and_the_server_stays_for_it(void **state)
{
    (void)state;
    party *company = open_match(1);
    observer watcher = observe(company);
    visitor *players[] = {company->visitors, party_join(company, "Bob")};
    watch(company, &watcher, 1, 1000);
    for (size_t i = 0; i < 2; i++)
        party_command(company, players[i], "cmd surrender");
    for (size_t i = 0; i < 2; i++)
        link_close(players[i]->link, "Done.");
    party_wait(company, 500);
    assert_false(server_is_deserted(company->server));
    catch_up(&watcher, UINT32_MAX);
    assert_int_equal(watcher.seen.players[0]->feed.view.status.outcome, VIEW_DEFEAT);
    assert_true(server_is_deserted(company->server));
    stream_state_clear(&watcher.seen);
    party_free(company);
}

static void an_observer_who_reads_nothing_holds_up_nobody(void **state)
{
    (void)state;
    party *company = open_match(2);
    observe(company);
    observer reader = observe(company);
    visitor *bob = party_join(company, "Bob");
    watch(company, &reader, 1, 10000);
    assert_int_equal(bob->feed.view.tick, 10 * TICKS_PER_SECOND);
    assert_true(reader.seen.tick + DELAY_TICKS + TICKS_PER_SECOND / 2 >= bob->feed.view.tick);
    stream_state_clear(&reader.seen);
    party_free(company);
}

static void the_delay_holds_no_more_than_its_limit(void **state)
{
    (void)state;
    enum {
        SIZE = 1 << 20
    };
    uint8_t *bytes = memory_allocate(SIZE, 1);
    const recorded_message entry = {.message = reader_over(bytes, SIZE)};
    delay_line line = {0};
    size_t taken = 0;
    while (delay_line_add(&line, &entry, 0))
        assert_true(++taken * SIZE <= DELAY_LINE_MOST_BYTES);
    assert_true(delay_line_take(&line, (match_moment){0}, 0, &(byte_reader){0}) && delay_line_add(&line, &entry, 0));
    delay_line_free(&line);
    free(bytes);
}

static void x25_a_player_who_has_dropped_out_is_still_seen_and_followed(void **state)
{
    (void)state;
    party *company = open_match(1);
    observer watcher = observe(company);
    visitor *bob = party_join(company, "Bob");
    link_close(bob->link, "Gone.");
    watch(company, &watcher, 1, 1000);
    unit_id born = party_spawn(company, "hfoo", 1, 800, 800)->id;
    watch(company, &watcher, 1, DELAY_SECONDS * 1000 + 500);
    assert_true(sees(&watcher, 1, born));
    assert_contains(watcher.last_text[1], "Bob has dropped out");
    party_rejoin(company, bob);
    assert_non_null(view_find_unit(&bob->feed.view, born));
    stream_state_clear(&watcher.seen);

    party_resume(company, (server_options){.longest_stall_ms = 1000,
                                           .terms = {.observers = 1, .observer_delay_seconds = DELAY_SECONDS}});
    party_rejoin(company, company->visitors);
    party_wait(company, 2000);
    watcher = observe(company);
    watch(company, &watcher, 1, DELAY_SECONDS * 1000 + 500);
    assert_true(sees(&watcher, 1, born) && watcher.seen.players[1]->feed.view.status.players[1].missing);
    stream_state_clear(&watcher.seen);
    party_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(x25_an_observer_early_or_late_gets_every_side_and_nothing_newer_than_the_delay),
        cmocka_unit_test(x25_an_observer_can_neither_order_nor_pause_nor_write),
        cmocka_unit_test(there_are_only_as_many_observers_as_the_host_allows),
        cmocka_unit_test(the_end_of_a_match_reaches_observers_at_once_and_the_server_stays_for_it),
        cmocka_unit_test(an_observer_who_reads_nothing_holds_up_nobody),
        cmocka_unit_test(the_delay_holds_no_more_than_its_limit),
        cmocka_unit_test(x25_a_player_who_has_dropped_out_is_still_seen_and_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
