/* A page has no sockets of its own, and never listens. */
#include "os/network.h"

#include "base/text.h"

void own_address_for(const char *listening, char *address, size_t capacity)
{
    text_copy(address, capacity, listening);
}

bool socket_take_destination(intptr_t socket, uint32_t *ip)
{
    (void)socket;
    *ip = 0;
    return false;
}
