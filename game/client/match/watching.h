/* What a player may not do while they watch a replay or observe a match. */
#ifndef CLIENT_MATCH_WATCHING_H
#define CLIENT_MATCH_WATCHING_H

#include <stdbool.h>

/* Whether the command would give an order or write to the players, and so look as if it had done something. */
bool watching_forbids(const char *line);

#endif
