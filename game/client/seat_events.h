/* Carries out what the seat asks for: commands, camera moves, sounds and markers. */
#ifndef CLIENT_SEAT_EVENTS_H
#define CLIENT_SEAT_EVENTS_H

#include "client/client.h"

/* Call after anything that the seat was given. It takes every event, and then sends the seat's requests. */
void seat_events_settle(game_client *client);
/* Reports a deed that only the client knows of, if the map watches the controls. */
void seat_events_tell_map(game_client *client, const char *deed);

#endif
