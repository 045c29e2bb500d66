/* What someone who sits between the two ends of a sealed link can and cannot do. */
#include "base/memory.h"
#include "net/loopback.h"
#include "net/sealed_link.h"
#include "tests/base/testing.h"

#include <stdlib.h>

static const char password[] = "correct horse", secret[] = "a returning player's token";

/* client <-> towards_client | towards_server <-> server */
typedef struct {
    doorkeeper door;
    net_link *client, *server, *towards_client, *towards_server;
    byte_writer from_client, from_server; /* all that passed, as blocks */
    size_t passed, flip_at;               /* in bytes, both ways; the byte at flip_at is altered */
    uint64_t now_ms;
} wiretap;

static void unplug(wiretap *tap)
{
    link_free(tap->client);
    link_free(tap->server);
    link_free(tap->towards_client);
    link_free(tap->towards_server);
}

static void plug_in(wiretap *tap, const char *client_password)
{
    net_link *client_end, *server_end;
    unplug(tap);
    loopback_create((loopback_delay){0}, &client_end, &tap->towards_client);
    loopback_create((loopback_delay){0}, &tap->towards_server, &server_end);
    tap->client = sealed_link_to_server(client_end, 0, client_password);
    tap->server = sealed_link_to_client(server_end, &tap->door);
    tap->passed = 0;
    tap->flip_at = SIZE_MAX;
}

static int set_up(void **state)
{
    *state = memory_allocate(1, sizeof(wiretap));
    return 0;
}

static int tear_down(void **state)
{
    wiretap *tap = *state;
    unplug(tap);
    writer_free(&tap->from_client);
    writer_free(&tap->from_server);
    free(tap);
    return 0;
}

static void forward(wiretap *tap, net_link *from, net_link *to, byte_writer *recording)
{
    for (byte_reader packet; link_receive(from, &packet); tap->passed += packet.size) {
        byte_writer copy = {0};
        write_bytes(&copy, packet.data, packet.size);
        if (tap->flip_at - tap->passed < packet.size)
            copy.data[tap->flip_at - tap->passed] ^= 0x80;
        write_block(recording, packet.data, packet.size);
        link_send(to, &copy);
        writer_free(&copy);
    }
}

static void converse(wiretap *tap)
{
    for (int round = 0; round < 4; round++) {
        link_update(tap->client, tap->now_ms);
        forward(tap, tap->towards_client, tap->towards_server, &tap->from_client);
        link_update(tap->server, tap->now_ms);
        forward(tap, tap->towards_server, tap->towards_client, &tap->from_server);
    }
}

static bool secret_arrives(wiretap *tap)
{
    byte_reader message;
    converse(tap);
    link_send(tap->client, &(byte_writer){.data = (uint8_t *)secret, .size = sizeof secret});
    converse(tap);
    if (!link_receive(tap->server, &message))
        return false;
    assert_int_equal(message.size, sizeof secret);
    assert_memory_equal(message.data, secret, sizeof secret);
    return true;
}

static void replay(const byte_writer *recording, size_t skipped, net_link *to)
{
    for (byte_reader rest = reader_of(recording); reader_left(&rest);) {
        byte_reader packet = read_block(&rest);
        if (rest.at > skipped)
            link_send(to, &(byte_writer){.data = (uint8_t *)packet.data, .size = packet.size});
    }
}

static void no_secret_is_in_the_clear_and_a_recorded_join_does_not_play_again(void **state)
{
    wiretap *tap = *state;
    assert_true(password_stretch(&tap->door.password, password, NULL));
    plug_in(tap, password);
    assert_true(secret_arrives(tap));
    for (const byte_writer *heard = &tap->from_client; heard <= &tap->from_server; heard++) {
        assert_null(memmem(heard->data, heard->size, password, 8));
        assert_null(memmem(heard->data, heard->size, secret, 8));
        assert_null(memmem(heard->data, heard->size, tap->door.password.key, 8));
    }
    plug_in(tap, password);
    replay(&tap->from_client, 0, tap->towards_server);
    link_update(tap->server, 0);
    assert_int_equal(tap->server->state, LINK_CLOSED);
    replay(&tap->from_server, 0, tap->towards_client);
    link_update(tap->client, 0);
    assert_int_equal(tap->client->state, LINK_CLOSED);
    assert_contains(tap->client->reason, "could not prove");
}

static void no_byte_can_be_altered(void **state)
{
    wiretap *tap = *state;
    plug_in(tap, NULL);
    assert_true(secret_arrives(tap));
    for (size_t at = 0, total = tap->passed; at < total; at++) {
        plug_in(tap, NULL);
        tap->flip_at = at;
        if (secret_arrives(tap))
            fail_msg("byte %zu was altered unnoticed", at);
    }
}

static void a_message_can_be_neither_repeated_nor_reflected(void **state)
{
    wiretap *tap = *state;
    byte_reader message;
    plug_in(tap, NULL);
    converse(tap);
    size_t handshake_size = tap->from_client.size;
    assert_true(secret_arrives(tap));
    replay(&tap->from_client, handshake_size, tap->towards_server);
    replay(&tap->from_client, handshake_size, tap->towards_client);
    link_update(tap->server, 0);
    link_update(tap->client, 0);
    assert_false(link_receive(tap->server, &message) || link_receive(tap->client, &message));
    assert_contains(tap->server->reason, "forged");
    assert_contains(tap->client->reason, "forged");
}

static void a_client_that_says_nothing_loses_its_place(void **state)
{
    wiretap *tap = *state;
    plug_in(tap, NULL);
    link_update(tap->server, 5);
    link_update(tap->server, 4 + SEALED_HANDSHAKE_MS);
    assert_int_equal(tap->server->state, LINK_CONNECTING);
    link_update(tap->server, 5 + SEALED_HANDSHAKE_MS);
    assert_contains(tap->server->reason, "did not finish");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_secret_is_in_the_clear_and_a_recorded_join_does_not_play_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(no_byte_can_be_altered, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_message_can_be_neither_repeated_nor_reflected, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_client_that_says_nothing_loses_its_place, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
