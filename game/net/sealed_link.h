/* A link that seals messages of any size into the small packets of another, and holds its peer to limits. */
#ifndef NET_SEALED_LINK_H
#define NET_SEALED_LINK_H

#include "net/handshake.h"

enum {
    SEALED_PACKET_SIZE = 1200, /* it fits one datagram, so ENet never fragments */
    SEALED_HANDSHAKE_MS = 10000,
    SEALED_UNREAD_MS = 20000, /* a peer that takes nothing for this long, while there is something, is dropped */
    CLIENT_MESSAGE_LIMIT = 32 << 10,
    /* A pick of 10,000 units is about 40 messages of 1 KiB, and a player may make several in a second. */
    CLIENT_BACKLOG_LIMIT = 2 << 20,
    CLIENT_MESSAGES_PER_SECOND = 250,
    CLIENT_BYTES_PER_SECOND = 256 << 10,
    CLIENT_BURST_SECONDS = 10, /* how much of its rate a client may save up */
    SERVER_MESSAGE_LIMIT = 4 << 20,
    SERVER_BACKLOG_LIMIT = 16 << 20,
};

/* Both take over `plain`, and give a link in LINK_CONNECTING. The doorkeeper must last until it leaves that state. */
net_link *sealed_link_to_server(net_link *plain, uint32_t version, const char *password);
net_link *sealed_link_to_client(net_link *plain, doorkeeper *door);

#endif
