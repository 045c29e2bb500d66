/* One end of a reliable, ordered channel for whole messages, whatever carries them. */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "base/bytes.h"

enum {
    PASSWORD_SIZE = 256,
    LINK_REASON_SIZE = 160,
    LINK_FINGERPRINT_SIZE = 32
};

typedef enum {
    LINK_CONNECTING,
    LINK_OPEN,
    LINK_CLOSED
} link_state;

typedef struct net_link net_link;

/* What a kind of link provides. Its own struct begins with a net_link. */
typedef struct {
    void (*update)(net_link *link, uint64_t now_ms);
    void (*send)(net_link *link, const uint8_t *data, size_t size);
    bool (*receive)(net_link *link, byte_reader *message);
    size_t (*backlog)(const net_link *link);
    void (*close)(net_link *link, const char *reason);
    void (*free)(net_link *link);
} link_kind;

struct net_link {
    const link_kind *kind;
    link_state state;
    char reason[LINK_REASON_SIZE]; /* why it closed, for the user */
    uint32_t round_trip_ms;
    /* Once it is open, the same at its two ends and on no other link. It is zeros within one process. */
    uint8_t fingerprint[LINK_FINGERPRINT_SIZE];
    net_link *beneath; /* the link that this one owns and sends through, or NULL */
};

/* Tells the link the time, and lets it move bytes. Call it before receiving, and again after a burst of sends. */
static inline void link_update(net_link *link, uint64_t now_ms)
{
    link->kind->update(link, now_ms);
}

/* Copies the message. A link that is not open drops it. */
static inline void link_send(net_link *link, const byte_writer *message)
{
    if (link->state == LINK_OPEN)
        link->kind->send(link, message->data, message->size);
}

/* The next message, if one has arrived. Its bytes last until the next link_receive or link_free on this end. */
static inline bool link_receive(net_link *link, byte_reader *message)
{
    return link->kind->receive(link, message);
}

/* Bytes that were sent and that the other end has not yet taken. */
static inline size_t link_backlog(const net_link *link)
{
    return link->kind->backlog(link);
}

/* The other end receives what was sent before, and then closes with the same reason. */
static inline void link_close(net_link *link, const char *reason)
{
    if (link->state != LINK_CLOSED)
        link->kind->close(link, reason);
}

/* Closes the link if it is still open. NULL is allowed. */
static inline void link_free(net_link *link)
{
    if (link)
        link->kind->free(link);
}

#endif
