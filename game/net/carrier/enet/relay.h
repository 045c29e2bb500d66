/* A go-between on loopback that delays, reorders and loses one client's datagrams, to try the game on a bad line. */
#ifndef NET_CARRIER_ENET_RELAY_H
#define NET_CARRIER_ENET_RELAY_H

#include "net/carrier/carrier.h"

/* An IPv4 address in network byte order, and a port. */
typedef struct {
    uint32_t ip;
    uint16_t port;
} udp_address;

typedef struct relay relay;

/* NULL, with errno set, if there is no socket to be had. */
relay *relay_create(udp_address server, line_quality quality);
/* What the client has sent still goes out, at once. NULL is allowed. */
void relay_free(relay *line);
/* What the client should take for the server's address. */
udp_address relay_entrance(const relay *line);
void relay_update(relay *line, uint64_t now_ms);

#endif
