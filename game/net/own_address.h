/* Tells a host which address to give the other players. */
#ifndef NET_OWN_ADDRESS_H
#define NET_OWN_ADDRESS_H

#include "net/udp.h"

/* A listener's address as it is, but with 0.0.0.0 replaced by this machine's address on its first network. */
void own_address_for(const char *listening, char address[UDP_ADDRESS_SIZE]);

#endif
