#include "os/network.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#include <mswsock.h>

enum {
    ADAPTERS_SIZE = 256 << 10
};

/* Machines have many adapters of virtual networks, and the real one is that with a gateway. */
static const IP_ADAPTER_ADDRESSES *first_network(const IP_ADAPTER_ADDRESSES *adapter)
{
    const IP_ADAPTER_ADDRESSES *best = NULL;
    for (; adapter; adapter = adapter->Next)
        if (adapter->OperStatus == IfOperStatusUp && adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
            adapter->FirstUnicastAddress && (!best || (adapter->FirstGatewayAddress && !best->FirstGatewayAddress)))
            best = adapter;
    return best;
}

void own_address_for(const char *listening, char *address, size_t capacity)
{
    text_copy(address, capacity, listening);
    if (!text_begins(listening, "0.0.0.0:"))
        return;
    char host[INET_ADDRSTRLEN] = "127.0.0.1";
    IP_ADAPTER_ADDRESSES *adapters = memory_allocate(ADAPTERS_SIZE, 1);
    const IP_ADAPTER_ADDRESSES *found =
        GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, adapters, &(ULONG){ADAPTERS_SIZE}) == NO_ERROR
            ? first_network(adapters)
            : NULL;
    if (found)
        getnameinfo(found->FirstUnicastAddress->Address.lpSockaddr, sizeof(struct sockaddr_in), host, sizeof host, NULL,
                    0, NI_NUMERICHOST);
    free(adapters);
    text_format(address, capacity, "%s%s", host, strchr(listening, ':'));
}

/* For a build that has found ENet. */
bool socket_take_destination(intptr_t socket, uint32_t *ip)
{
    GUID wanted = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG receive = NULL;
    struct {
        WSACMSGHDR head;
        IN_PKTINFO place;
    } note = {0};
    WSAMSG message = {
        .lpBuffers = &(WSABUF){1, (char[1]){0}}, .dwBufferCount = 1, .Control = {sizeof note, (char *)&note}};
    setsockopt((SOCKET)socket, IPPROTO_IP, IP_PKTINFO, (const char *)&(DWORD){1}, sizeof(DWORD));
    if (WSAIoctl((SOCKET)socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &wanted, sizeof wanted, &receive, sizeof receive,
                 &(DWORD){0}, NULL, NULL) != 0 ||
        (receive((SOCKET)socket, &message, &(DWORD){0}, NULL, NULL) != 0 && WSAGetLastError() != WSAEMSGSIZE))
        return false;
    *ip = note.place.ipi_addr.s_addr;
    return note.head.cmsg_type == IP_PKTINFO;
}
