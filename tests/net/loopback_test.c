#include "net/loopback.h"
#include "tests/base/testing.h"

static void send_number(net_link *link, uint32_t number)
{
    byte_writer message = {0};
    write_u32(&message, number);
    link_send(link, &message);
    writer_free(&message);
}

static void lag_and_jitter_delay_messages_and_keep_their_order(void **state)
{
    (void)state;
    net_link *client, *server;
    loopback_create((loopback_delay){.lag_ms = 300, .jitter_ms = 100}, &client, &server);
    uint32_t received = 0, longest_ms = 0;
    for (uint32_t now_ms = 0; now_ms < 500; now_ms++) {
        link_update(client, now_ms);
        if (now_ms < 200)
            send_number(client, now_ms);
        for (byte_reader message; link_receive(server, &message); received++) {
            assert_int_equal(read_u32(&message), received);
            assert_in_range(now_ms - received, 150, 250);
            longest_ms = now_ms - received > longest_ms ? now_ms - received : longest_ms;
        }
        assert_true(loopback_next_arrival_ms(client) > now_ms);
    }
    assert_int_equal(received, 200);
    assert_true(longest_ms > 200);
    link_free(client);
    link_free(server);
}

static void what_was_sent_arrives_before_the_close(void **state)
{
    (void)state;
    net_link *client, *server;
    byte_reader message;
    loopback_create((loopback_delay){0}, &client, &server);
    send_number(server, 7);
    assert_int_equal(link_backlog(server), 4);
    link_close(server, "Good night.");
    send_number(server, 8);
    link_free(server);
    assert_true(link_receive(client, &message));
    assert_int_equal(client->state, LINK_OPEN);
    assert_false(link_receive(client, &message));
    assert_int_equal(client->state, LINK_CLOSED);
    assert_string_equal(client->reason, "Good night.");
    link_free(client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lag_and_jitter_delay_messages_and_keep_their_order),
        cmocka_unit_test(what_was_sent_arrives_before_the_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
