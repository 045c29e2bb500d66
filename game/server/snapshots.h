/* Describes the world to the publisher, and sends each player their snapshot. */
#ifndef SERVER_SNAPSHOTS_H
#define SERVER_SNAPSHOTS_H

#include "server/match.h"

/* Creates the match's publisher. */
void snapshots_begin(match *game);
void snapshots_send(match *game);

#endif
