/* The seat's messages. Each is kept until it has been answered, so that one which the transport loses can go again. */
#ifndef MUSTER_SEAT_UPLINK_H
#define MUSTER_SEAT_UPLINK_H

#include "common/list_change.h"
#include "common/messages.h"

/* In the buffer lie the messages that are sent, and after them those that are not, each behind a two-byte label. */
typedef struct {
    uint8_t *data;
    size_t capacity;
    size_t first_at, unsent_at, end_at;
    uint32_t first_number, unsent_number;
    uint32_t unanswered; /* requests among those that are sent */

    message_head head; /* of the one that is being written, or of the next */
    wire_writer open;
    uint32_t edits;

    uint32_t waiting_since_ms, last_ms, frozen_frames;
    bool has_progressed, must_probe;
    uint8_t probe[4 * LONGEST_NUMBER];
} uplink;

/* The most of the buffer that a change between lists of that length takes. */
static inline uint64_t uplink_room_for_list(uint32_t count)
{
    return longest_list_change(count) * 9 / 8;
}

/* `room` is for the lists. */
void mst_uplink_create(uplink *link, memory_claims *claims, uint64_t room);
/* Drops what there is, and begins a visit. */
void mst_uplink_begin(uplink *link, uint32_t epoch, uint32_t visit);
/* Makes sure of room for a request with that many edits, and that much for lists. The next three rely on it. */
bool mst_uplink_make_room(uplink *link, uint32_t edits, uint64_t list_room);
void mst_uplink_put_list(uplink *link, uint32_t list, muster_ids base, muster_ids wanted);
wire_writer *mst_uplink_begin_edit(uplink *link);
/* Ends the message, and returns its number. */
uint32_t mst_uplink_put_request(uplink *link, const request *asked);

muster_bytes mst_uplink_take(uplink *link);
/* The request in that message has been answered, so it and all before it have arrived. */
void mst_uplink_answered(uplink *link, uint32_t number);
/* Returns how many messages will go again. */
uint32_t mst_uplink_rewind(uplink *link, uint32_t number);
/* When the last message is lost no later one shows the gap, so an answer that is overdue causes a probe. */
void mst_uplink_watch_clock(uplink *link, uint32_t match_ms);

#endif
