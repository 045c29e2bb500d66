/* Works any modal window, the server's or the client's, by arrows and Enter or by the pad. */
#ifndef CLIENT_INPUT_NAVIGATION_H
#define CLIENT_INPUT_NAVIGATION_H

#include "client/client.h"

/* Whether a modal is open and took the key. A step moves the pointer to the next button that way. */
bool navigation_key(game_client *client, muster_stroke stroke);
/* Puts the pointer on the modal's first button, unless it is on one already. */
void navigation_enter(game_client *client);

#endif
