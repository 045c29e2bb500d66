#include "server/match/match.h"

#include <assert.h>

static void send_nowhere(void *context, uint8_t player, const byte_writer *message)
{
    (void)context;
    (void)player;
    (void)message;
}

static void print_nowhere(void *context, const char *line, bool is_error)
{
    (void)context;
    (void)line;
    (void)is_error;
}

const match_outlet silent_outlet = {NULL, send_nowhere, print_nowhere};

void match_mark_changed(match *game)
{
    game->facts_stale = game->views_stale = true;
}

void match_report_facts(match *game)
{
    assert(game->world);
    facts_report(&game->facts, game->world, game->authority, publisher_ledger(game->publisher));
    game->facts_stale = false;
}

void match_send(match *game, uint8_t player, const server_message *message)
{
    assert(player < PLAYER_SLOTS);
    if (!game->players[player].joined)
        return;
    server_message_write(&game->message, message);
    game->outlet.send(game->outlet.context, player, &game->message);
}

uint32_t match_people(const match *game)
{
    uint32_t count = 0;
    for (size_t player = 0; player < game->map.slot_count; player++)
        count += game->map.slots[player].kind == SLOT_PERSON;
    return count;
}

bool match_is_over(const match *game)
{
    for (size_t player = 0; player < game->map.slot_count; player++)
        if (game->map.slots[player].kind == SLOT_PERSON && game->world->players[player].outcome == OUTCOME_NONE)
            return false;
    return true;
}
