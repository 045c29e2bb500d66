/* Which token a client shows to which server. The test plays the server, over sealed links within the process. */
#include "base/text.h"
#include "net/loopback.h"
#include "net/sealed_link.h"
#include "net/token.h"
#include "session/rejoin_link.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

typedef struct {
    net_link *client, *server;
    uint8_t shown[TOKEN_SIZE];
} visit;

static const uint8_t no_token[TOKEN_SIZE];

static void converse(const visit *both)
{
    for (int round = 0; round < 4; round++) {
        link_update(both->client, 0);
        link_update(both->server, 0);
    }
}

static visit begin_visit(token_store *store)
{
    static doorkeeper door;
    visit both = {0};
    loopback_create((loopback_delay){0}, &both.client, &both.server);
    both.client = rejoin_link_create(sealed_link_to_server(both.client, 0, NULL), store);
    both.server = sealed_link_to_client(both.server, &door);
    converse(&both);
    return both;
}

static void end_visit(const visit *both)
{
    link_free(both->client);
    link_free(both->server);
}

static void tell(const visit *both, const server_message *message)
{
    byte_writer bytes = {0};
    server_message_write(&bytes, message);
    link_send(both->server, &bytes);
    writer_free(&bytes);
    converse(both);
    assert_false(link_receive(both->client, &(byte_reader){0}));
}

static void introduce(visit *both, uint64_t first_proof, uint64_t second_proof, const char *name)
{
    tell(both, &(server_message){.kind = SERVER_INTRODUCTION, .token_proofs = {first_proof, second_proof}});
    client_message message = {.kind = CLIENT_HELLO};
    text_copy(message.hello.name, sizeof message.hello.name, name);
    byte_writer bytes = {0};
    client_message_write(&bytes, &message);
    link_send(both->client, &bytes);
    writer_free(&bytes);
    converse(both);
    byte_reader heard;
    assert_true(link_receive(both->server, &heard) && client_message_read(heard, &message));
    memcpy(both->shown, message.hello.token, TOKEN_SIZE);
}

static void be_given(token_store *store, const char *name, uint8_t token[TOKEN_SIZE])
{
    visit both = begin_visit(store);
    introduce(&both, 0, 0, name);
    assert_memory_equal(both.shown, no_token, TOKEN_SIZE);
    server_message welcome = {.kind = SERVER_WELCOME};
    token_draw(welcome.token);
    tell(&both, &welcome);
    memcpy(token, welcome.token, TOKEN_SIZE);
    end_visit(&both);
}

static void assert_shows(token_store *store, const char *name, const uint8_t *first, const uint8_t *second,
                         const uint8_t *expected)
{
    visit both = begin_visit(store);
    introduce(&both, token_proof(token_mark(first), both.server), token_proof(token_mark(second), both.server), name);
    assert_memory_equal(both.shown, expected, TOKEN_SIZE);
    end_visit(&both);
}

static void a_proof_from_another_link_draws_no_token(void **state)
{
    (void)state;
    token_store store = {0}, other_store = {0};
    uint8_t token[TOKEN_SIZE];
    be_given(&store, "Ann", token);
    visit with_issuer = begin_visit(&other_store), with_another = begin_visit(&store);
    introduce(&with_another, token_proof(token_mark(token), with_issuer.server), token_mark(token), "Ann");
    assert_memory_equal(with_another.shown, no_token, TOKEN_SIZE);
    assert_shows(&store, "Ann", token, token, token);
    end_visit(&with_issuer);
    end_visit(&with_another);
    token_store_free(&store);
}

static void no_number_of_other_lobbies_costs_a_token(void **state)
{
    token_store store = {.folder = ((scratch *)*state)->folder};
    uint8_t token[TOKEN_SIZE], other[TOKEN_SIZE];
    be_given(&store, "Ann", token);
    for (int i = 0; i < 40; i++)
        be_given(&store, "Ann", other);
    token_store_free(&store);
    assert_shows(&store, "Renamed", token, token, token);
    token_store_free(&store);
}

static void two_games_with_one_folder_keep_their_own_sides(void **state)
{
    token_store first = {.folder = ((scratch *)*state)->folder}, second = {.folder = ((scratch *)*state)->folder};
    uint8_t anns[TOKEN_SIZE], bobs[TOKEN_SIZE];
    be_given(&first, "Ann", anns);
    assert_shows(&second, "Ann", anns, anns, no_token);
    be_given(&second, "Bob", bobs);
    token_store_free(&first);
    assert_shows(&second, "Ann", anns, bobs, bobs);
    token_store_free(&second);
    assert_shows(&second, "Bob", anns, bobs, bobs);
    token_store_free(&second);
    assert_shows(&first, "Ann", anns, bobs, anns);
    token_store_free(&first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_from_another_link_draws_no_token),
        cmocka_unit_test_setup_teardown(no_number_of_other_lobbies_costs_a_token, scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(two_games_with_one_folder_keep_their_own_sides, scratch_create, scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
