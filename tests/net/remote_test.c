/* Sealed links over real sockets on loopback, on a clock that the tests drive. Each test runs for both carriers. */
#include "base/memory.h"
#include "base/text.h"
#include "net/remote/dial.h"
#include "net/remote/listener.h"
#include "net/sealed_link.h"
#include "tests/base/testing.h"

#include <stdlib.h>

enum {
    VERSION = 3,
    STEP_MS = 10,
    MOST_ENDS = LISTENER_MOST_LINKS + 2
};

typedef struct {
    net_listener *listener;
    net_link *clients[MOST_ENDS], *accepted[MOST_ENDS];
    size_t client_count, accepted_count;
    uint64_t now_ms;
    bool clients_frozen;
    char refusal[LINK_REASON_SIZE];
} network;

static bool by_websocket;

static const char *address_of(const net_listener *listener)
{
    return by_websocket ? listener_url(listener) : listener_address(listener);
}

static void note_refusal(void *context, const char *address, const char *reason)
{
    assert_contains(address, "127.0.0.1:");
    text_copy(((network *)context)->refusal, LINK_REASON_SIZE, reason);
}

static void listen_with(network *net, const char *password)
{
    listener_free(net->listener);
    net->listener = listener_open(
        &(listener_options){
            .password = password, .version = VERSION, .websocket.wanted = true, .refusals = {note_refusal, net}},
        NULL);
    assert_non_null(net->listener);
}

static int set_up(void **state)
{
    *state = memory_allocate(1, sizeof(network));
    listen_with(*state, NULL);
    return 0;
}

static int tear_down(void **state)
{
    network *net = *state;
    listener_free(net->listener);
    for (size_t i = 0; i < MOST_ENDS; i++) {
        link_free(net->clients[i]);
        link_free(net->accepted[i]);
    }
    free(net);
    return 0;
}

static void pass_time(network *net, uint32_t ms)
{
    for (uint64_t end_ms = net->now_ms + ms; net->now_ms < end_ms;) {
        net->now_ms += STEP_MS;
        for (size_t i = 0; i < net->client_count && !net->clients_frozen; i++)
            if (net->clients[i])
                link_update(net->clients[i], net->now_ms);
        for (net_link *link; net->listener && (link = listener_accept(net->listener, net->now_ms));)
            net->accepted[net->accepted_count++] = link;
        for (size_t i = 0; i < net->accepted_count; i++)
            if (net->accepted[i])
                link_update(net->accepted[i], net->now_ms);
    }
}

static net_link *join(network *net, dial_options options)
{
    options.address = options.address ? options.address : address_of(net->listener);
    options.version = options.version ? options.version : VERSION;
    net_link *link = net->clients[net->client_count++] = dial_server(&options, NULL);
    assert_int_equal(link->state, LINK_CONNECTING);
    while (link->state == LINK_CONNECTING)
        pass_time(net, STEP_MS);
    return link;
}

static void send_numbered(net_link *link, uint32_t number, size_t size)
{
    byte_writer message = {.data = memory_allocate(size + 1, 1), .size = size};
    for (size_t i = 0; i < size; i++)
        message.data[i] = (uint8_t)(number + i % 251);
    link_send(link, &message);
    writer_free(&message);
}

static bool receive_numbered(net_link *link, uint32_t number, size_t size)
{
    byte_reader message;
    if (!link_receive(link, &message))
        return false;
    assert_int_equal(message.size, size);
    for (size_t i = 0; i < size; i++)
        if (message.data[i] != (uint8_t)(number + i % 251))
            fail_msg("message %u differs at byte %zu", number, i);
    return true;
}

static size_t drain(net_link *link)
{
    size_t count = 0;
    for (byte_reader message; link_receive(link, &message);)
        count++;
    return count;
}

static void assert_closed(net_link *link, const char *reason)
{
    drain(link);
    assert_int_equal(link->state, LINK_CLOSED);
    assert_contains(link->reason, reason);
}

static void messages_of_every_size_arrive_whole_and_in_order(void **state)
{
    network *net = *state;
    const size_t sizes[] = {1, 0, 1182, 1183, 1184, CLIENT_MESSAGE_LIMIT, 7};
    assert_contains(listener_address(net->listener), "127.0.0.1:");
    net_link *client = join(net, (dial_options){0}), *server = net->accepted[0];
    assert_contains(listener_accepted_address(net->listener), "127.0.0.1:");
    for (uint32_t i = 0; i < COUNT_OF(sizes); i++)
        send_numbered(client, i, sizes[i]);
    send_numbered(server, 9, SERVER_MESSAGE_LIMIT);
    assert_true(link_backlog(server) >= SERVER_MESSAGE_LIMIT);
    pass_time(net, 3000);
    for (uint32_t i = 0; i < COUNT_OF(sizes); i++)
        assert_true(receive_numbered(server, i, sizes[i]));
    assert_true(receive_numbered(client, 9, SERVER_MESSAGE_LIMIT));
    pass_time(net, 1000);
    assert_int_equal(link_backlog(server) + link_backlog(client), 0);
}

static void a_bad_line_loses_nothing_and_never_stalls_for_long(void **state)
{
    network *net = *state;
    enum {
        MESSAGES = 3000,
        TICK_MS = 50
    };
    net_link *client = join(net, (dial_options){.quality = {150, 50, 10, 1}}), *server = net->accepted[0];
    uint32_t up = 0, down = 0;
    for (uint32_t tick = 0; up < MESSAGES || down < MESSAGES; tick++) {
        send_numbered(client, tick, 20);
        send_numbered(server, tick, 300);
        pass_time(net, TICK_MS);
        while (receive_numbered(server, up, 20))
            up++;
        while (receive_numbered(client, down, 300))
            down++;
        assert_true(tick < (up < down ? up : down) + 4000 / TICK_MS);
    }
    assert_in_range(client->round_trip_ms, 150, 400);
}

static void each_way_of_failing_to_join_has_its_own_message(void **state)
{
    network *net = *state;
    assert_closed(join(net, (dial_options){.password = "needless"}), "has no password");
    listen_with(net, "open sesame");
    assert_closed(join(net, (dial_options){0}), "needs a password");
    assert_closed(join(net, (dial_options){.password = "open Sesame"}), "password is wrong");
    assert_contains(net->refusal, "password is wrong");
    uint64_t guessed_ms = net->now_ms;
    assert_int_equal(join(net, (dial_options){.password = "open sesame"})->state, LINK_OPEN);
    assert_true(net->now_ms - guessed_ms >= GUESS_PAUSE_MS - STEP_MS);
    assert_closed(join(net, (dial_options){.version = VERSION + 1}), "version 3 and the client version 4");
    assert_int_equal(net->accepted_count, 1);
}

static void a_full_server_says_so_until_a_place_is_free(void **state)
{
    network *net = *state;
    /* Both carriers count towards it. */
    for (int i = 0; i < LISTENER_MOST_LINKS; i++)
        join(net, (dial_options){.address = i < 10 ? listener_address(net->listener) : NULL});
    net_link *late = join(net, (dial_options){0});
    pass_time(net, 100);
    assert_closed(late, "too many connections");
    link_free(net->accepted[0]);
    net->accepted[0] = NULL;
    join(net, (dial_options){0});
    assert_int_equal(net->accepted_count, LISTENER_MOST_LINKS + 1);
}

static void a_server_that_does_not_answer_is_named(void **state)
{
    network *net = *state;
    net_listener *deaf = listener_open(&(listener_options){.websocket.wanted = true}, NULL);
    assert_closed(join(net, (dial_options){.address = address_of(deaf)}), address_of(deaf));
    assert_in_range(net->now_ms, CARRIER_CONNECT_MS, CARRIER_CONNECT_MS + 100);
    listener_free(deaf);
}

static void bad_addresses_and_a_taken_port_are_errors(void **state)
{
    network *net = *state;
    const char *const addresses[] = {
        "", ":1", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:65536", "::1", "http://localhost", "127.0.0.256:1"};
    error_message error;
    for (size_t i = 0; i < COUNT_OF(addresses); i++) {
        assert_null(dial_server(&(dial_options){.address = addresses[i]}, &error));
        assert_contains(error.text, "is not");
    }
    uint16_t port = (uint16_t)strtoul(strchr(listener_address(net->listener), ':') + 1, NULL, 10);
    assert_null(listener_open(&(listener_options){.port = port}, &error));
    assert_contains(error.text, "in use");
    char password[PASSWORD_SIZE + 1] = "";
    memset(password, 'x', PASSWORD_SIZE);
    assert_null(listener_open(&(listener_options){.password = password}, &error));
    assert_contains(error.text, "255");
}

static void what_was_sent_arrives_before_the_reason_for_closing(void **state)
{
    network *net = *state;
    net_link *client = join(net, (dial_options){.quality = {100, 20, 10, 2}});
    send_numbered(net->accepted[0], 1, 5000);
    link_close(net->accepted[0], "Time\nfor bed.");
    link_free(net->accepted[0]);
    net->accepted[0] = NULL;
    pass_time(net, 3000);
    assert_true(receive_numbered(client, 1, 5000));
    assert_closed(client, "Time for bed.");
}

static void a_client_that_quits_is_heard_at_once_even_after_the_listener_is_gone(void **state)
{
    network *net = *state;
    net_link *client = join(net, (dial_options){0});
    listener_free(net->listener);
    net->listener = NULL;
    send_numbered(client, 1, 10);
    link_free(client);
    net->clients[0] = NULL;
    pass_time(net, 50);
    assert_true(receive_numbered(net->accepted[0], 1, 10));
    assert_closed(net->accepted[0], "has left");
}

static void a_quiet_link_stays_and_a_silent_peer_is_dropped(void **state)
{
    network *net = *state;
    join(net, (dial_options){0});
    pass_time(net, 2 * SEALED_UNREAD_MS);
    net->clients_frozen = true;
    pass_time(net, CARRIER_SILENCE_MS - 1000);
    drain(net->accepted[0]);
    assert_int_equal(net->accepted[0]->state, LINK_OPEN);
    pass_time(net, 3000);
    assert_closed(net->accepted[0], "lost");
}

static void a_client_that_stops_reading_is_dropped_and_the_others_stay(void **state)
{
    network *net = *state;
    net_link *reader = join(net, (dial_options){0}), *sleeper = join(net, (dial_options){0});
    for (uint32_t elapsed_ms = 0; elapsed_ms < SEALED_UNREAD_MS + 500; elapsed_ms += 100) {
        send_numbered(net->accepted[0], 0, 100);
        send_numbered(net->accepted[1], 0, 100);
        pass_time(net, 100);
        drain(reader);
    }
    assert_int_equal(net->accepted[0]->state, LINK_OPEN);
    assert_closed(net->accepted[1], "stopped reading");
    assert_closed(sleeper, "stopped reading");
}

static void a_backlog_is_bounded(void **state)
{
    network *net = *state;
    join(net, (dial_options){0});
    for (int i = 0; i < 17; i++)
        send_numbered(net->accepted[0], 0, 1 << 20);
    assert_true(link_backlog(net->accepted[0]) <= SERVER_BACKLOG_LIMIT);
    assert_closed(net->accepted[0], "too far behind");
}

static size_t flood(network *net, uint32_t per_second, size_t size)
{
    net_link *client = join(net, (dial_options){0}), *server = net->accepted[net->accepted_count - 1];
    size_t received = 0;
    for (int tenth = 0; tenth < 150; tenth++) {
        for (uint32_t i = 0; i < per_second / 10; i++)
            send_numbered(client, 0, size);
        pass_time(net, 100);
        received += drain(server);
    }
    return received;
}

static void a_client_may_use_its_whole_rate_and_is_dropped_past_it(void **state)
{
    network *net = *state;
    assert_int_equal(flood(net, CLIENT_MESSAGES_PER_SECOND, 100), 15 * CLIENT_MESSAGES_PER_SECOND);
    flood(net, 3 * CLIENT_MESSAGES_PER_SECOND, 1);
    assert_closed(net->clients[1], "faster");
    flood(net, 30, CLIENT_MESSAGE_LIMIT);
    assert_closed(net->clients[2], "faster");
    send_numbered(net->clients[0], 0, CLIENT_MESSAGE_LIMIT + 1);
    assert_closed(net->clients[0], "too large");
}

static void a_password_matches_however_its_accents_are_written(void **state)
{
    network *net = *state;
    listen_with(net, "s\u00e9same a\u030a");
    assert_int_equal(join(net, (dial_options){.password = "se\u0301same \u00e5"})->state, LINK_OPEN);
    assert_closed(join(net, (dial_options){.password = "sesame a"}), "password is wrong");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_password_matches_however_its_accents_are_written, set_up, tear_down),
        cmocka_unit_test_setup_teardown(messages_of_every_size_arrive_whole_and_in_order, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_bad_line_loses_nothing_and_never_stalls_for_long, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_way_of_failing_to_join_has_its_own_message, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_full_server_says_so_until_a_place_is_free, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_server_that_does_not_answer_is_named, set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_addresses_and_a_taken_port_are_errors, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_was_sent_arrives_before_the_reason_for_closing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_client_that_quits_is_heard_at_once_even_after_the_listener_is_gone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_quiet_link_stays_and_a_silent_peer_is_dropped, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_client_that_stops_reading_is_dropped_and_the_others_stay, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_backlog_is_bounded, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_client_may_use_its_whole_rate_and_is_dropped_past_it, set_up, tear_down),
    };
    int failures = udp ? cmocka_run_group_tests_name("UDP", tests, NULL, NULL) : 0;
    by_websocket = true;
    return failures + cmocka_run_group_tests_name("WebSocket", tests, NULL, NULL);
}
