#include "server/play/diplomacy.h"

#include "base/text.h"
#include "server/match/notices.h"

#include <strings.h>

static void set_alliance(match *game, uint8_t one, uint8_t other, bool on)
{
    for (alliance_kind kind = 0; kind <= (on ? ALLIANCE_SHARED_VISION : ALLIANCE_SHARED_CONTROL); kind++) {
        player_set_alliance(game->world, one, other, kind, on);
        player_set_alliance(game->world, other, one, kind, on);
    }
    game->players[other].offers &= (player_mask)~player_bit(one);
    notice_tell_all(game, on ? "%s and %s are now allies." : "%s has ended the alliance with %s.",
                    game->map.slots[one].name, game->map.slots[other].name);
}

/* It takes both to make an alliance, and one to end it. */
static void toggle_alliance(match *game, uint8_t player, uint8_t other)
{
    bool allied = players_are_allied(game->world, player, other);
    if (allied || (game->players[other].offers & player_bit(player))) {
        set_alliance(game, player, other, !allied);
        return;
    }
    game->players[player].offers ^= player_bit(other);
    notice_tell(game, other, NOTICE_TEXT,
                game->players[player].offers & player_bit(other)
                    ? "%s offers you an alliance. Answer in the Allies window."
                    : "%s no longer offers you an alliance.",
                game->map.slots[player].name);
}

static void toggle_grant(const player_command *command, uint8_t receiver, alliance_kind kind)
{
    match *game = command->game;
    bool on = !player_grants(game->world, command->player, receiver, kind);
    if (on && !may_share_with(game, command->player, receiver)) {
        command_refuse(command, "Only an ally can be given that.");
        return;
    }
    player_set_alliance(game->world, command->player, receiver, kind, on);
    notice_tell(game, receiver, NOTICE_TEXT, "%s %s %s with you.", game->map.slots[command->player].name,
                on ? "now shares" : "no longer shares", kind == ALLIANCE_SHARED_CONTROL ? "control" : "vision");
}

void diplomacy_run_share(const player_command *command)
{
    match *game = command->game;
    bool control = strcasecmp(command->first, "control") == 0, alliance = strcasecmp(command->first, "alliance") == 0;
    int64_t other = 0;
    if ((!control && !alliance && strcasecmp(command->first, "vision") != 0) ||
        !text_to_integer(command->second, 0, game->map.slot_count - 1, &other) || other == command->player) {
        command_fail(command, "give vision, control or alliance, and then the number of another player");
        return;
    }
    if (!may_talk(game, command->player))
        return;
    if (!alliance)
        toggle_grant(command, (uint8_t)other, control ? ALLIANCE_SHARED_CONTROL : ALLIANCE_SHARED_VISION);
    else if (may_change_sides(game, command->player, (uint8_t)other))
        toggle_alliance(game, command->player, (uint8_t)other);
    else
        command_refuse(command, game->free_alliances ? "Only people who still play can be allies."
                                                     : "The teams are fixed in this match.");
    match_mark_changed(game);
}
