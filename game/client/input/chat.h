/* The line in which a player writes to the others. */
#ifndef CLIENT_INPUT_CHAT_H
#define CLIENT_INPUT_CHAT_H

#include "client/client.h"
#include "client/input/text_field.h"

typedef struct {
    bool open, allies_only;
    text_field line;
} chat_box;

/* Only in a match. */
void chat_open(game_client *client, bool allies_only);
void chat_close(game_client *client);
/* Whether the open line took the key. */
bool chat_key(game_client *client, muster_stroke stroke);
void chat_send(game_client *client, bool allies_only, const char *text);

#endif
