/* A port on which clients arrive as links that carry small packets in the clear. A sealed link goes on top of each. */
#ifndef NET_CARRIER_CARRIER_H
#define NET_CARRIER_CARRIER_H

#include "net/carrier/address.h"
#include "net/link.h"

enum {
    CARRIER_PEERS = 160,
    CARRIER_PEERS_FROM_ONE_ADDRESS = 96,
    CARRIER_CONNECT_MS = 6000,
    CARRIER_SILENCE_MS = 10000,
    CARRIER_LINGER_MS = 3000 /* for a closed link's last packets to arrive */
};

/* How much worse a client makes its line, to try the game on a bad one. Zeros leave the network as it is. */
typedef struct {
    uint32_t lag_ms;       /* the round trip */
    uint32_t jitter_ms;    /* an extra of up to this much on each packet */
    uint32_t loss_percent; /* in each direction */
    uint64_t seed;
} line_quality;

/* Hears of an attempt to join that failed, for the log. `hear` may be NULL. */
typedef struct {
    void (*hear)(void *context, const char *address, const char *reason);
    void *context;
} refusal_log;

typedef struct carrier carrier;

/* What a kind of port provides. Its own struct begins with a carrier. */
typedef struct {
    /* Moves bytes, and gives the next link that has connected, or NULL. */
    net_link *(*accept)(carrier *port, uint64_t now_ms, char from[ENDPOINT_SIZE]);
    /* Sleeps until bytes or a signal come, or for that long. */
    void (*wait)(carrier *port, uint32_t most_ms);
    /* How many links it has given out that are not yet freed. */
    size_t (*link_count)(const carrier *port);
    /* It takes no more clients, and lasts until its last link is freed. */
    void (*release)(carrier *port);
} carrier_kind;

struct carrier {
    const carrier_kind *kind;
    char ip[IP_SIZE];
    uint16_t number;
};

#endif
