/* Carries out what the seat asks for: commands, camera moves, sounds and markers. */
#ifndef CLIENT_SEAT_EVENTS_H
#define CLIENT_SEAT_EVENTS_H

#include "client/client.h"

typedef struct {
    muster_id selection[MUSTER_MAX_SELECTION];
    size_t selection_count;
} seat_memory;

/* Call after anything that the seat was given. It takes every event, and then sends the seat's requests. */
void seat_events_settle(game_client *client);
/* As `cmd TEXT`, with no meaning in any character of the text. */
void seat_events_send(game_client *client, const char *text);
/* Reports a deed that only the client knows of, if the map watches the controls. */
void seat_events_tell_map(game_client *client, const char *deed);

#endif
