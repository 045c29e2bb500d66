/* The carrier over WebSocket, which every system has. A page can only connect. */
#ifndef NET_CARRIER_WEBSOCKET_H
#define NET_CARRIER_WEBSOCKET_H

#include "net/carrier/carrier.h"

typedef struct {
    const char *ip; /* 127.0.0.1 and 0.0.0.0 bring their like in IPv6 with them, and ::1 and :: theirs in IPv4 */
    uint16_t port;
    const char *origins; /* see origin.h */
    size_t most_waiting;
    refusal_log refusals;
} websocket_place;

extern const bool websocket_can_listen;

carrier *websocket_listen(const websocket_place *place, error_message *error);
/* `ip` is where the server's host has been found. A page leaves that to its browser. */
net_link *websocket_connect(const server_address *server, const char *ip, line_quality quality, size_t most_waiting,
                            error_message *error);

#endif
