/* A pair of links within one process, which can delay messages as a network would. */
#ifndef NET_LOOPBACK_H
#define NET_LOOPBACK_H

#include "net/link.h"

typedef struct {
    uint32_t lag_ms;    /* the round trip */
    uint32_t jitter_ms; /* a seeded extra of up to this much on each message; order is kept */
    uint64_t seed;
} loopback_delay;

/* The two ends share one clock, which link_update on either advances. Each end is freed on its own. */
void loopback_create(loopback_delay delay, net_link **client_end, net_link **server_end);
/* When the next message in either direction is due, or UINT64_MAX with none under way. `end` is of such a pair. */
uint64_t loopback_next_arrival_ms(const net_link *end);

#endif
