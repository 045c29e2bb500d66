/* Carries out the `cmd` text that the authority passes on. */
#ifndef SERVER_PLAY_COMMANDS_H
#define SERVER_PLAY_COMMANDS_H

#include "server/match/match.h"

/* Takes every event that the authority has. */
void commands_run_waiting(match *game);

#endif
