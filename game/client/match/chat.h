/* The line in which a player writes to the others. */
#ifndef CLIENT_MATCH_CHAT_H
#define CLIENT_MATCH_CHAT_H

#include "client/input/devices.h"
#include "client/input/text_field.h"
#include "client/match/connection.h"

typedef struct {
    bool open, allies_only;
    text_field line;
} chat_box;

/* It opens only in a match. */
void chat_open(chat_box *chat, const world_view *world, bool allies_only);
/* Whether the open line took the key. */
bool chat_key(chat_box *chat, const input_devices *devices, muster_stroke stroke, server_connection *connection);
void chat_send(server_connection *connection, bool allies_only, const char *text);

#endif
