#include "server/archive/keeper.h"

#include "server/archive/recorder.h"

static bool plays_on(const match *game, size_t slot)
{
    return game->map.slots[slot].kind == SLOT_PERSON && game->world->players[slot].outcome == OUTCOME_NONE;
}

bool keeper_arrange_resumed(game_server *server, error_message *error)
{
    const match *game = server->game;
    server->setup = match_default_setup(game);
    uint32_t playing = 0;
    for (size_t slot = 0; slot < game->map.slot_count; slot++)
        playing += plays_on(game, slot);
    /* A match that is over for everyone can still be looked at. */
    for (size_t slot = 0; playing > 0 && slot < game->map.slot_count; slot++)
        if (game->map.slots[slot].kind == SLOT_PERSON && !plays_on(game, slot))
            server->setup.slots[slot].kind = SLOT_EMPTY;
    uint32_t places = playing ? playing : match_people(game);
    if (server->options.people == 0)
        server->options.people = places;
    if (places == 0 || server->options.people > places)
        return error_set(error, "the saved match has room for %u players, and %u were asked for", places,
                         server->options.people);
    return true;
}

void keeper_resume(game_server *server)
{
    match *game = server->game;
    for (uint8_t slot = 0; slot < game->map.slot_count; slot++) {
        if (!plays_on(game, slot) || server->claims[slot].claimed || game->players[slot].computer)
            continue;
        game->map.slots[slot].kind = SLOT_COMPUTER;
        game->players[slot].computer = computer_create(slot, COMPUTER_NORMAL, game->seed + slot);
    }
}

void keeper_start(game_server *server)
{
    match *game = server->game;
    if (!server->options.replays_in)
        return;
    server->recorder = recorder_create(subject_of_match(game), server->options.replays_in);
    /* A computer is told all that a person would be, so that the replay has its view too. */
    for (uint8_t slot = 0; slot < game->map.slot_count; slot++)
        if (game->players[slot].computer)
            match_join(game, slot);
}

/* A replay that cannot be written is no reason to stop a match. */
static void complain(const game_server *server, const error_message *error)
{
    if (server->options.log)
        server_log(server, "warning: %s", error->text);
    else
        server->options.print(server->options.context, error->text, false);
}

void keeper_update(game_server *server)
{
    error_message error;
    if (server->recorder && !recorder_update(server->recorder, &error))
        complain(server, &error);
}

void keeper_finish(game_server *server)
{
    error_message error;
    if (!recorder_finish(server->recorder, &error))
        complain(server, &error);
    server->recorder = NULL;
}
