/* Calls a server in another process, by the carrier that its address asks for. */
#ifndef NET_REMOTE_DIAL_H
#define NET_REMOTE_DIAL_H

#include "net/carrier/carrier.h"

typedef struct {
    /* A URL or an IPv6 address means WebSocket. So does HOST:PORT in a build that has no UDP. */
    const char *address;
    const char *password;
    uint32_t version;
    line_quality quality;
    /* Where the host in the address is. Without it a name is looked up here, which may take a moment. */
    const char *ip;
} dial_options;

/*
 * Gives a sealed link in LINK_CONNECTING, which link_update then opens, or closes with a reason for the player.
 * It gives NULL for an address that makes no sense or cannot be found.
 */
net_link *dial_server(const dial_options *options, error_message *error);

#endif
