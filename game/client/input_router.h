/* Decides who gets each input: a text field, a window, the pad's picker or the binds. */
#ifndef CLIENT_INPUT_ROUTER_H
#define CLIENT_INPUT_ROUTER_H

#include "client/client.h"

void router_take(game_client *client, const input_event *event);
/* Inserts the text into the field that has the keyboard. */
void router_type(game_client *client, const char *text);

#endif
