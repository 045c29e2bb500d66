/* Turns a player's commands into orders for the authority's selection, by rule S11. */
#ifndef SERVER_ORDERS_H
#define SERVER_ORDERS_H

#include "server/commands.h"

/* False if no order has that name. */
bool orders_run(const char *name, const player_command *command);
/* The point of a targeted command, within the map. */
point command_place(const player_command *command);

#endif
