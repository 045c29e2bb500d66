/* The line of JSON that `state` prints. */
#ifndef CLIENT_STATE_H
#define CLIENT_STATE_H

#include "client/client.h"

void state_write(game_client *client, const muster_ids *server_selection, byte_writer *json);

#endif
