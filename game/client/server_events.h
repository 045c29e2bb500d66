/* Passes what the connection reports to the viewport, the seat, the notices and the windows. */
#ifndef CLIENT_SERVER_EVENTS_H
#define CLIENT_SERVER_EVENTS_H

#include "client/client.h"

void server_events_settle(game_client *client);

#endif
