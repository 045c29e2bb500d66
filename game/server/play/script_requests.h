/* Carries out what a map's script asks of the interface. */
#ifndef SERVER_PLAY_SCRIPT_REQUESTS_H
#define SERVER_PLAY_SCRIPT_REQUESTS_H

#include "server/match/match.h"

script_host script_host_of(match *game);

#endif
