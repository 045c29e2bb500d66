/* The carrier over UDP and IPv4, where the build has found ENet. */
#ifndef NET_CARRIER_UDP_H
#define NET_CARRIER_UDP_H

#include "net/carrier/carrier.h"

/* Takes one datagram off the socket, and gives the address that it was sent to. False if none waits. */
typedef bool destination_reader(intptr_t socket, uint32_t *ip);

typedef struct {
    const char *host; /* an IPv4 address or a name of this machine */
    uint16_t port;
    destination_reader *take_destination; /* needed only for 0.0.0.0 */
    /*
     * Bounds what is held for one peer. It must exceed what that peer may have under way, because ENet never recovers
     * from a refused packet that others wait behind.
     */
    size_t most_waiting;
} udp_place;

typedef struct {
    carrier *(*listen)(const udp_place *place, error_message *error);
    net_link *(*connect)(const char *host, uint16_t port, line_quality quality, size_t most_waiting,
                         error_message *error);
} udp_functions;

/* NULL in a build without ENet. */
extern const udp_functions *const udp;

#endif
