/* One link to a server, and the slot that its client plays. */
#ifndef SERVER_GUEST_H
#define SERVER_GUEST_H

#include "content/map.h"
#include "net/link.h"

enum {
    NO_SLOT_TAKEN = PLAYER_SLOTS
};

typedef struct {
    net_link *link;
    bool hosts;         /* the server runs in this player's own game */
    bool observes;      /* its hello was accepted, and it has no slot */
    uint8_t slot;       /* NO_SLOT_TAKEN until its hello is accepted */
    uint64_t waited_ms; /* for its hello */
} guest;

#endif
