/* What the system knows of this machine's IPv4 addresses, and ENet cannot tell. */
#ifndef OS_NETWORK_H
#define OS_NETWORK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A listener's "ADDRESS:PORT" as it is, but with 0.0.0.0 replaced by this machine's address on its first network. */
void own_address_for(const char *listening, char *address, size_t capacity);
/*
 * Takes one datagram off a non-blocking UDP socket, and gives the address that it was sent to, in network byte order.
 * False if none waits.
 */
bool socket_take_destination(intptr_t socket, uint32_t *ip);

#endif
