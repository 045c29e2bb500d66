#include "base/memory.h"
#include "base/text.h"
#include "tests/base/testing.h"
#include "tests/server/heap.h"
#include "tests/server/party.h"

enum {
    PLAYERS = 8,
    WARM_UP_MINUTES = 10,
    MINUTES = 30,
    FIELD_REACH = 1500,
    /* Logs and buffers still differ a little from one minute to another. */
    HEAP_SLACK = 64 << 10
};

static void act_at_random(party *company, visitor *player, random_state *random)
{
    static const char *const commands[] = {
        "cmd army",      "cmd herokey 0", "cmd idleworker", "group assign 1",    "group add 2",  "group 1",
        "group 2",       "cmd learn",     "cmd action 1",   "cmd subgroup next", "cmd action 9", "cmd log; cmd close",
        "cmd lastalert", "cancel"};
    static const char *const orders[] = {"attack", "smart", "patrol", "ping"};
    uint32_t roll = random_below(random, 1000);
    muster_target place = {.x = (float)random_between(random, -FIELD_REACH, FIELD_REACH),
                           .y = (float)random_between(random, -FIELD_REACH, FIELD_REACH)};
    if (roll == 0)
        party_rejoin(company, player);
    else if (roll < 30)
        party_send(company, player, &(client_message){.kind = CLIENT_CHAT, .chat.text = "Well met."});
    else if (roll < 300)
        party_order(company, player, orders[roll % COUNT_OF(orders)], place);
    else
        party_command(company, player, commands[roll % COUNT_OF(commands)]);
}

static void eight_clients_play_half_an_hour_with_flat_memory(void **state)
{
    (void)state;
    party *company = party_create(SOURCE_FOLDER "/tests/server/endless-brawl.lua", PLAYERS);
    for (size_t i = 0; i < PLAYERS; i++)
        party_join(company, "");
    random_state random = {4};
    size_t warm_heap = 0;
    for (uint32_t minute = 1; minute <= MINUTES; minute++) {
        for (uint32_t step = 0; step < 60 * 4; step++) {
            act_at_random(company, &company->visitors[random_below(&random, PLAYERS)], &random);
            party_wait(company, 250);
        }
        if (minute <= WARM_UP_MINUTES)
            warm_heap = heap_bytes() > warm_heap ? heap_bytes() : warm_heap;
        assert_in_range(heap_bytes(), 0, warm_heap + HEAP_SLACK);
    }
    const match *game = server_match(company->server);
    assert_in_range(game->world->births, 200, UINT32_MAX);
    for (uint8_t player = 0; player < PLAYERS; player++) {
        muster_ids seated = muster_seat_selection(company->visitors[player].seat);
        muster_ids held = muster_authority_selection(game->authority, player);
        assert_int_equal(company->visitors[player].link->state, LINK_OPEN);
        assert_int_equal(seated.count, held.count);
        assert_memory_equal(seated.ids, held.ids, held.count * sizeof *held.ids);
    }
    party_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(eight_clients_play_half_an_hour_with_flat_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
