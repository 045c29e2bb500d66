/*
 * Takes clients from other processes, by UDP and by WebSocket, under one password and one set of limits.
 * Time is the caller's: any steady count of milliseconds, real or not.
 */
#ifndef NET_REMOTE_LISTENER_H
#define NET_REMOTE_LISTENER_H

#include "net/carrier/udp.h"

enum {
    LISTENER_MOST_LINKS = 88 /* at a time; further clients are refused */
};

typedef struct net_listener net_listener;

typedef struct {
    bool wanted;         /* a build that has no UDP listens for WebSocket anyway */
    const char *ip;      /* NULL for the listener's own address */
    uint16_t port;       /* 0 for the listener's own number */
    const char *origins; /* see origin.h */
} websocket_options;

typedef struct {
    const char *address;  /* an address or a name of this machine; NULL for loopback */
    uint16_t port;        /* 0 picks a free one */
    const char *password; /* NULL or "" for none */
    uint32_t version;     /* of the game's messages; a client with another is turned away */
    websocket_options websocket;
    refusal_log refusals;
    destination_reader *take_destination; /* for 0.0.0.0 */
} listener_options;

net_listener *listener_open(const listener_options *options, error_message *error);
/* Links that it gave out go on working. NULL is allowed. */
void listener_free(net_listener *listener);
/* Such as "127.0.0.1:7461", which is what a client of the same build calls. */
const char *listener_address(const net_listener *listener);
/* Such as "ws://127.0.0.1:7461", or NULL if it takes no WebSocket. */
const char *listener_url(const net_listener *listener);
/* Moves bytes, and gives the next open link whose client knew the password, or NULL. Call it until it gives NULL. */
net_link *listener_accept(net_listener *listener, uint64_t now_ms);
/* Where the client of the link that listener_accept gave last is. */
const char *listener_accepted_address(const net_listener *listener);
/* Sleeps until bytes or a signal come, or for that long at most. */
void listener_wait(net_listener *listener, uint32_t most_ms);

#endif
