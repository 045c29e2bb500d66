/* Describes the world to the publisher, and sends each player their snapshot. */
#ifndef SERVER_MATCH_SNAPSHOTS_H
#define SERVER_MATCH_SNAPSHOTS_H

#include "server/match/match.h"

/* Creates the match's publisher. */
void snapshots_begin(match *game);
void snapshots_send(match *game);

#endif
