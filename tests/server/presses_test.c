/* Nothing of a player's presses reaches an opponent before the match is over. */
#include "tests/base/testing.h"
#include "tests/server/party.h"

static void assert_knows_no_press(visitor *opponent)
{
    server_message message;
    for (byte_reader bytes; link_receive(opponent->link, &bytes);) {
        assert_true(feed_receive(&opponent->feed, bytes, &message));
        assert_int_not_equal(message.kind, SERVER_ACTIVITY);
        assert_true(message.kind != SERVER_USAGE || message.usage.recalls[1] == 0);
    }
    assert_false(opponent->feed.view.figures[0].present);
}

static void even_a_defeated_opponent_waits_for_the_end(void **state)
{
    (void)state;
    party *company = party_create("six-crowns", 6);
    visitor *ann = party_join(company, "Ann");
    for (const char *name = "BCDEF"; *name; name++)
        party_join(company, (char[]){*name, 0});
    const game_world *world = server_match(company->server)->world;
    uint8_t loser = 1;
    while (players_are_allied(world, 0, loser))
        loser++;
    visitor *opponent = &company->visitors[loser];
    opponent->deaf = true;
    party_spawn(company, "Hpal", 0, 0, 0);
    party_wait(company, 100);
    party_command(company, ann, "cmd herokey 0");
    party_command(company, ann, "group assign 1");
    party_command(company, ann, "group 1");
    party_send(company, ann, &(client_message){.kind = CLIENT_ACTIVITY, .activity = {SEAT_PRESS_RECALL, 1}});
    party_command(company, opponent, "cmd surrender");
    party_wait(company, 2000);
    assert_knows_no_press(opponent);
    assert_true(opponent->feed.view.figures[loser].present);

    opponent->deaf = false;
    for (uint8_t player = 1; player < company->count; player++)
        if (player != loser && !players_are_allied(world, 0, player))
            party_command(company, &company->visitors[player], "cmd surrender");
    party_wait(company, 2000);
    assert_int_equal(opponent->feed.view.figures[0].controls.recalls[1], 1);
    party_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(even_a_defeated_opponent_waits_for_the_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
