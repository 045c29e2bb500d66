/* ENet's peers as links that carry small packets in the clear. A sealed link goes on top. */
#ifndef NET_CARRIER_H
#define NET_CARRIER_H

#include "base/error.h"
#include "net/link.h"
#include "net/relay.h"

enum {
    /* With its headers, a datagram of this size crosses the narrowest path that IPv6 allows, of 1,280 bytes. */
    CARRIER_DATAGRAM_SIZE = 1232,
    CARRIER_PACKET_SIZE = 1200, /* it fits one datagram, so ENet never fragments */
    CARRIER_PEERS = 160,
    CARRIER_CONNECT_MS = 6000,
    CARRIER_SILENCE_MS = 10000
};

/* One port. It lasts until it is released and its last link is freed. */
typedef struct carrier carrier;

/* Takes one datagram off the socket, and gives the address that it was sent to. False if none waits. */
typedef bool destination_reader(intptr_t socket, uint32_t *ip);

/*
 * `take_destination` is needed only to listen on 0.0.0.0. `most_waiting` bounds what is held for one peer. It must
 * exceed what that peer may have under way, because ENet never recovers from a refused packet that others wait behind.
 */
carrier *carrier_listen(udp_address *address, destination_reader *take_destination, size_t most_waiting,
                        error_message *error);
void carrier_release(carrier *port);
/* Moves bytes, and gives the next link that has connected, or NULL. */
net_link *carrier_accept(carrier *port, uint64_t now_ms, udp_address *from);
void carrier_wait(const carrier *port, uint32_t most_ms);
net_link *carrier_connect(udp_address server, line_quality quality, size_t most_waiting, error_message *error);

/* Looks the name up, which may take a moment. */
bool carrier_find_ip(const char *name, uint32_t *ip, error_message *error);
void carrier_describe(udp_address address, char *text, size_t capacity);

/* How many links it has given out that are not yet freed. */
size_t carrier_link_count(const carrier *port);

#endif
