/* Carries out the `cmd` text that the authority passes on. */
#ifndef SERVER_COMMANDS_H
#define SERVER_COMMANDS_H

#include "server/match.h"

/* One command, split into words. A word that was left out is "". */
typedef struct {
    match *game;
    uint8_t player;
    const muster_event *event;
    const char *first, *second;
} player_command;

/* Tells the player that the command is at fault, and not the moment. */
void command_fail(const player_command *command, const char *why);

/* Takes every event that the authority has. */
void commands_run_waiting(match *game);

#endif
