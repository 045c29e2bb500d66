/* What players grant each other during a match: vision, control and, where the lobby allows it, alliance. */
#ifndef SERVER_PLAY_DIPLOMACY_H
#define SERVER_PLAY_DIPLOMACY_H

#include "server/play/player_command.h"

/* `share vision|control|alliance PLAYER` gives it, or takes it back. */
void diplomacy_run_share(const player_command *command);

#endif
