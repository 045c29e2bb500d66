/* Turns a player's commands into orders for the authority's selection, by rule S11. */
#ifndef SERVER_PLAY_ORDERS_H
#define SERVER_PLAY_ORDERS_H

#include "server/play/player_command.h"

/* False if no order has that name. */
bool orders_run(const char *name, const player_command *command);

#endif
