/* One `cmd` of a player's, as those who carry it out see it. */
#ifndef SERVER_PLAY_PLAYER_COMMAND_H
#define SERVER_PLAY_PLAYER_COMMAND_H

#include "server/match/match.h"

/* One command, split into words. A word that was left out is "". */
typedef struct {
    match *game;
    uint8_t player;
    const muster_event *event;
    const char *first, *second;
} player_command;

/* Tells the player that the command is at fault, and not the moment. */
void command_fail(const player_command *command, const char *why);

/* Tells the player that the moment is at fault. */
void command_refuse(const player_command *command, const char *why);
/* The point of a targeted command, within the map. */
point command_place(const player_command *command);
/* What a client names is only a claim: a unit or an item that the player cannot see is just that point. */
order_target command_target(const player_command *command);
/* The player is neither defeated nor watching a cinematic. */
bool command_may_act(const player_command *command);
void command_changed_world(const player_command *command);

#endif
