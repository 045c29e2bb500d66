#include "net/own_address.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

static bool reaches_other_machines(const struct ifaddrs *interface)
{
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

void own_address_for(const char *listening, char address[UDP_ADDRESS_SIZE])
{
    text_copy(address, UDP_ADDRESS_SIZE, listening);
    if (!text_begins(listening, "0.0.0.0:"))
        return;
    char host[INET_ADDRSTRLEN] = "127.0.0.1";
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) == 0) {
        const struct ifaddrs *found = interfaces;
        while (found && !reaches_other_machines(found))
            found = found->ifa_next;
        if (found) {
            struct sockaddr_in place;
            memcpy(&place, found->ifa_addr, sizeof place);
            inet_ntop(AF_INET, &place.sin_addr, host, sizeof host);
        }
        freeifaddrs(interfaces);
    }
    text_format(address, UDP_ADDRESS_SIZE, "%s%s", host, strchr(listening, ':'));
}
