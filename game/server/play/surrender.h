/* A player gives up, or has stayed away for too long. */
#ifndef SERVER_PLAY_SURRENDER_H
#define SERVER_PLAY_SURRENDER_H

#include "server/match/match.h"

/* Their allies get control of their units, and the map's script decides the rest. */
void match_surrender(match *game, uint8_t player);

#endif
