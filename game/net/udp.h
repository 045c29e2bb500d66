/* Sealed links between processes, over ENet. Time is the caller's: any steady count of milliseconds, real or not. */
#ifndef NET_UDP_H
#define NET_UDP_H

#include "net/carrier.h"

enum {
    UDP_DEFAULT_PORT = 7461,
    UDP_MOST_LINKS = 88, /* at a time on one listener; further clients are refused */
    UDP_ADDRESS_SIZE = 24,
    UDP_NAME_SIZE = 256 /* for an address as people give it, which may be a name */
};

typedef struct udp_listener udp_listener;

typedef struct {
    const char *address;  /* an IPv4 address or a name of this machine; NULL for 127.0.0.1 */
    uint16_t port;        /* 0 picks a free one */
    const char *password; /* NULL or "" for none */
    uint32_t version;     /* of the game's messages; a client with another is turned away */
    /* Optional. It hears of each attempt to join that failed, for the log. */
    void (*on_refusal)(void *context, const char *address, const char *reason);
    void *context;
    destination_reader *take_destination; /* for 0.0.0.0 */
} udp_listen_options;

udp_listener *udp_listen(const udp_listen_options *options, error_message *error);
/* Links that it gave out go on working. NULL is allowed. */
void udp_listener_free(udp_listener *listener);
/* Such as "127.0.0.1:7461". */
const char *udp_listener_address(const udp_listener *listener);
/* Moves bytes, and gives the next open link whose client knew the password, or NULL. Call it until it gives NULL. */
net_link *udp_accept(udp_listener *listener, uint64_t now_ms);
/* Where the client of the link that udp_accept gave last is. */
const char *udp_accepted_address(const udp_listener *listener);
/* Sleeps until a datagram or a signal comes, or for that long. */
void udp_wait(udp_listener *listener, uint32_t most_ms);

typedef struct {
    const char *address; /* "HOST" or "HOST:PORT" */
    const char *password;
    uint32_t version;
    line_quality quality; /* zeros for the network as it is */
} udp_connect_options;

/*
 * Gives a link in LINK_CONNECTING, which link_update then opens, or closes with a reason for the player.
 * It gives NULL for an address that makes no sense or cannot be found.
 */
net_link *udp_connect(const udp_connect_options *options, error_message *error);

#endif
