#include "server/play/surrender.h"

#include "server/match/notices.h"
#include "sim/melee.h"

static void leave_units_to_allies(match *game, uint8_t leaver)
{
    game_world *world = game->world;
    for (uint8_t heir = 0; heir < game->map.slot_count; heir++) {
        if (!players_are_allied(world, leaver, heir) || world->players[heir].outcome != OUTCOME_NONE ||
            player_grants(world, leaver, heir, ALLIANCE_SHARED_CONTROL))
            continue;
        player_set_alliance(world, leaver, heir, ALLIANCE_SHARED_CONTROL, true);
        notice_tell(game, heir, NOTICE_TEXT, "%s leaves their units to you.", game->map.slots[leaver].name);
    }
}

void match_surrender(match *game, uint8_t player)
{
    game->players[player].missing = false;
    if (game->world->players[player].outcome == OUTCOME_NONE) {
        notice_tell_all(game, "%s surrenders.", game->map.slots[player].name);
        leave_units_to_allies(game, player);
        script_surrender(game->script, player);
        /* At once, or the winner would have to wait out a pause, and could still lose by leaving. */
        melee_judge(game->world);
    }
    match_mark_changed(game);
}
