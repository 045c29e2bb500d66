/*
 * Which web pages may join a server. A browser lets any page open a WebSocket to any address, the player's own machine
 * included, and leaves it to the server to look at the page's origin.
 */
#ifndef NET_CARRIER_ORIGIN_H
#define NET_CARRIER_ORIGIN_H

#include "base/error.h"

/* `list` has origins such as https://example.org with commas between, or is NULL. A page's whole address will do. */
bool origins_check(const char *list, error_message *error);
/* True for an origin of the list, and for a page that the player's own machine serves on loopback. */
bool origins_admit(const char *list, const char *origin);

#endif
