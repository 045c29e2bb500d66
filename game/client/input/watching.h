/* Watching a replay, in which the camera and the client's own windows work but nothing reaches the recorded match. */
#ifndef CLIENT_INPUT_WATCHING_H
#define CLIENT_INPUT_WATCHING_H

#include "client/client.h"

/* Whether the stroke is kept from the binds. */
bool watching_takes(game_client *client, muster_stroke stroke);
/* Whether a command of the library's would pick, order or ask the server something. */
bool watching_forbids(const game_client *client, const char *line);
/* The name of the modal that the player must deal with, or "". One that was only recorded is none. */
const char *watching_modal(const game_client *client);

#endif
