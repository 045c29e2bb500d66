#include "os/network.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdalign.h>
#include <string.h>

static bool reaches_other_machines(const struct ifaddrs *interface)
{
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

void own_address_for(const char *listening, char *address, size_t capacity)
{
    text_copy(address, capacity, listening);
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
    text_format(address, capacity, "%s%s", host, strchr(listening, ':'));
}

bool socket_take_destination(intptr_t socket, uint32_t *ip)
{
    struct in_pktinfo place;
    alignas(struct cmsghdr) char notes[CMSG_SPACE(sizeof place)];
    struct msghdr message = {.msg_control = notes, .msg_controllen = sizeof notes};
    /* It holds for the datagrams that wait already, too. */
    setsockopt((int)socket, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int));
    const struct cmsghdr *note = recvmsg((int)socket, &message, 0) >= 0 ? CMSG_FIRSTHDR(&message) : NULL;
    if (!note)
        return false;
    memcpy(&place, CMSG_DATA(note), sizeof place);
    *ip = place.ipi_addr.s_addr;
    return true;
}
