/*
 * Packets over a connection that keeps bytes whole and in order, as a WebSocket does. It adds what ENet has of its own:
 * a measure of the round trip, and an end when the other side falls silent.
 */
#ifndef NET_CARRIER_STREAM_LINK_H
#define NET_CARRIER_STREAM_LINK_H

#include "base/random.h"
#include "net/carrier/carrier.h"

typedef struct stream_link stream_link;

/* What a kind of connection provides. Its own struct begins with a stream_link. */
typedef struct {
    /* Moves bytes, and tells the news with the three stream_link_hear functions. */
    void (*move)(stream_link *stream, uint64_t now_ms);
    void (*write)(stream_link *stream, byte_reader bytes);
    size_t (*unsent)(const stream_link *stream);
    /* Ends the connection once what was written has gone out. */
    void (*close)(stream_link *stream);
    void (*free)(stream_link *stream);
} stream_kind;

/* Frames that wait for their time, each after its due time as a u64. */
typedef struct {
    byte_writer entries;
    size_t taken;
} frame_queue;

struct stream_link {
    net_link link;
    const stream_kind *kind;
    size_t most_waiting;
    line_quality quality;
    random_state random;
    char unanswered[LINK_REASON_SIZE]; /* the reason for closing if it never opens */
    bool started, ended, heard;
    uint64_t now_ms, heard_ms, next_ping_ms;
    frame_queue outgoing, incoming;
    byte_writer partial, packet;
};

/* `most_waiting` bounds what is held of the other side's. The link is in LINK_CONNECTING. */
void stream_link_begin(stream_link *stream, const stream_kind *kind, size_t most_waiting, line_quality quality);
void stream_link_hear_open(stream_link *stream);
void stream_link_hear_bytes(stream_link *stream, byte_reader bytes);
/* What came before can still be received. */
void stream_link_hear_end(stream_link *stream);

#endif
