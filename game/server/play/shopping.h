/* What a player does with a shop that they have selected, and need not control. */
#ifndef SERVER_PLAY_SHOPPING_H
#define SERVER_PLAY_SHOPPING_H

#include "server/play/player_command.h"

/* `buy CODE`, `revive ID`, and a right click on a Hero to make it the customer. False if it is none of those. */
bool shopping_run(const char *name, const player_command *command);

#endif
