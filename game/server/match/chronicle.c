#include "server/match/chronicle.h"

#include <string.h>

enum {
    PRODUCTION_PERIOD_TICKS = TICKS_PER_SECOND / 2,
    USAGE_PERIOD_TICKS = TICKS_PER_SECOND,
    /* Of one message, beside one for each member that it names. */
    ACTIVITY_COST = 10
};

/* Far above what hands can do. It keeps a client from filling the replay. */
static const rate_limit activity_limit = {.each_second = 1000, .at_once = 8000};

static void tell_usage(match *game, uint8_t player, bool even_unchanged)
{
    control_figures *told = &game->players[player].told_usage;
    control_figures usage = tally_controls(&game->tallies[player], game->authority, player);
    if (!even_unchanged && memcmp(&usage, told, sizeof usage) == 0)
        return;
    *told = usage;
    match_send(game, player, &(server_message){.kind = SERVER_USAGE, .usage = usage});
}

void chronicle_tell_usage(match *game)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (game->players[player].joined)
            tell_usage(game, player, false);
}

static void tell_production(match *game)
{
    production_list lists[PLAYER_SLOTS];
    production_lists_of(game->world, lists);
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        production_list *told = &game->players[player].told_production;
        if (!game->players[player].joined || memcmp(told, &lists[player], sizeof *told) == 0)
            continue;
        *told = lists[player];
        match_send(game, player, &(server_message){.kind = SERVER_PRODUCTION, .production = *told});
    }
}

void chronicle_tick(match *game)
{
    tallies_count_tick(game->tallies, game->world, game->authority);
    if (game->world->tick % PRODUCTION_PERIOD_TICKS == 0)
        tell_production(game);
    if (game->world->tick % USAGE_PERIOD_TICKS == 0)
        chronicle_tell_usage(game);
}

void chronicle_restart(match *game, uint8_t player)
{
    game->players[player].told_production = (production_list){0};
    match_send(game, player, &(server_message){.kind = SERVER_PRODUCTION});
    tell_usage(game, player, true);
}

void chronicle_hear(match *game, uint8_t player, const seat_activity *activity)
{
    if (!allowance_spend(&game->players[player].activity, activity_limit, ACTIVITY_COST + activity->member_count,
                         game->clock_ms))
        return;
    if (activity->kind == SEAT_PRESS_ASSIGN || activity->kind == SEAT_PRESS_ADD || activity->kind == SEAT_PRESS_OTHER)
        tally_count_silent_press(&game->tallies[player], game->authority, player);
    if (activity->kind != SEAT_PRESS_OTHER)
        match_send(game, player, &(server_message){.kind = SERVER_ACTIVITY, .activity = *activity});
}

void chronicle_note_press(match *game, const muster_event *event)
{
    seat_activity press = {.kind = event->control == MUSTER_CONTROL_HERO ? SEAT_PRESS_HERO : SEAT_PRESS_IDLE_WORKER};
    if (event->control == MUSTER_CONTROL_HERO || event->control == MUSTER_CONTROL_IDLE_WORKER)
        chronicle_hear(game, (uint8_t)event->player, &press);
}

void chronicle_tell_figures(match *game, uint8_t viewer, const match_score *score)
{
    for (uint8_t player = 0; player < game->map.slot_count; player++) {
        slot_kind kind = game->map.slots[player].kind;
        if (score->withheld >> player & 1 || (kind != SLOT_PERSON && kind != SLOT_COMPUTER))
            continue;
        player_figures figures = tally_figures(&game->tallies[player], game->world, game->authority, player);
        match_send(game, viewer, &(server_message){.kind = SERVER_FIGURES, .figures = figures});
    }
}
