#include "seat/uplink.h"

enum {
    LABEL_SIZE = 2,
    LABEL_HAS_REQUEST = 1 << 15, /* and below it the message's size */
    LONGEST_EDIT = 16,           /* with its share of a message's head */
    REQUEST_ROOM = 28 << 10,
    /* This bounds the answers that the authority must hold. Nobody presses that many keys within a round trip. */
    MOST_UNANSWERED = 256,
    OVERDUE_MS = 1000,
    OVERDUE_FRAMES = 256, /* while the match is paused */
};

void mst_uplink_create(uplink *link, memory_claims *claims, uint64_t room)
{
    link->data = mst_claim_room(claims, room + REQUEST_ROOM, 1);
    link->capacity = (size_t)room + REQUEST_ROOM;
}

void mst_uplink_begin(uplink *link, uint32_t epoch, uint32_t visit)
{
    *link = (uplink){.data = link->data,
                     .capacity = link->capacity,
                     .first_number = 1,
                     .unsent_number = 1,
                     .head = {epoch, visit, 1},
                     .has_progressed = true};
}

bool mst_uplink_make_room(uplink *link, uint32_t edits, uint64_t list_room)
{
    uint64_t needed = list_room + edits * LONGEST_EDIT + 2 * (LABEL_SIZE + MUSTER_MAX_REQUEST);
    if (link->first_at == link->end_at || link->end_at + needed > link->capacity) {
        if (link->first_at < link->end_at)
            memmove(link->data, link->data + link->first_at, link->end_at - link->first_at);
        link->unsent_at -= link->first_at;
        link->end_at -= link->first_at;
        link->first_at = 0;
    }
    return link->end_at + needed <= link->capacity;
}

static void close_message(uplink *link, bool has_request)
{
    assert(link->open.size <= link->open.capacity);
    uint16_t label = (uint16_t)(link->open.size | (has_request ? LABEL_HAS_REQUEST : 0));
    memcpy(link->data + link->end_at, &label, LABEL_SIZE);
    link->end_at += LABEL_SIZE + link->open.size;
    link->open.size = 0;
    link->head.number++;
}

/* The open message if it has that much room, and else a new one. */
static wire_writer *message_with_room(uplink *link, size_t room)
{
    if (link->open.size + room > MUSTER_MAX_REQUEST)
        close_message(link, false);
    if (link->open.size == 0) {
        assert(link->end_at + LABEL_SIZE + MUSTER_MAX_REQUEST <= link->capacity);
        link->open = (wire_writer){.data = link->data + link->end_at + LABEL_SIZE, .capacity = MUSTER_MAX_REQUEST};
        link->edits = 0;
        put_message_head(&link->open, link->head);
    }
    return &link->open;
}

void mst_uplink_put_list(uplink *link, uint32_t list, muster_ids base, muster_ids wanted)
{
    list_change change = {.base = base, .wanted = wanted};
    for (bool is_whole = false; !is_whole;) {
        wire_writer *writer = message_with_room(link, 2 + SHORTEST_CHANGE_ROOM);
        put_number(writer, PART_LIST);
        put_number(writer, list);
        is_whole = mst_put_list_change(writer, &change);
    }
}

wire_writer *mst_uplink_begin_edit(uplink *link)
{
    if (link->open.size && link->edits == EDITS_IN_A_MESSAGE)
        close_message(link, false);
    wire_writer *writer = message_with_room(link, LONGEST_EDIT);
    link->edits++;
    put_number(writer, PART_EDIT);
    return writer;
}

uint32_t mst_uplink_put_request(uplink *link, const request *asked)
{
    wire_writer *writer = message_with_room(link, 0);
    size_t before = writer->size;
    mst_put_request(writer, asked);
    if (writer->size > writer->capacity) {
        writer->size = before;
        mst_put_request(message_with_room(link, MUSTER_MAX_REQUEST), asked);
    }
    close_message(link, true);
    return link->head.number - 1;
}

static uint16_t label_at(const uplink *link, size_t at)
{
    uint16_t label = 0;
    memcpy(&label, link->data + at, LABEL_SIZE);
    return label;
}

static muster_bytes take_unsent(uplink *link)
{
    uint16_t label = label_at(link, link->unsent_at);
    muster_bytes message = {link->data + link->unsent_at + LABEL_SIZE, label % LABEL_HAS_REQUEST};
    link->unsent_at += LABEL_SIZE + message.size;
    link->unsent_number++;
    link->unanswered += label / LABEL_HAS_REQUEST;
    return message;
}

muster_bytes mst_uplink_take(uplink *link)
{
    if (link->unsent_at < link->end_at && link->unanswered < MOST_UNANSWERED)
        return take_unsent(link);
    if (!link->must_probe)
        return (muster_bytes){0};
    link->must_probe = false;
    wire_writer writer = {.data = link->probe, .capacity = sizeof link->probe};
    put_message_head(&writer, (message_head){link->head.epoch, link->head.visit, link->unsent_number});
    put_number(&writer, PART_PROBE);
    return (muster_bytes){writer.data, writer.size};
}

void mst_uplink_answered(uplink *link, uint32_t number)
{
    for (; link->first_number != number + 1; link->first_number++) {
        assert(link->first_at < link->end_at);
        if (link->first_at == link->unsent_at)
            take_unsent(link);
        uint16_t label = label_at(link, link->first_at);
        link->first_at += LABEL_SIZE + label % LABEL_HAS_REQUEST;
        link->unanswered -= label / LABEL_HAS_REQUEST;
    }
    link->has_progressed = true;
    link->must_probe = false;
}

uint32_t mst_uplink_rewind(uplink *link, uint32_t number)
{
    uint32_t count = link->unsent_number - number;
    if (count == 0 || count > link->unsent_number - link->first_number)
        return 0;
    link->unsent_at = link->first_at;
    link->unsent_number = link->first_number;
    link->unanswered = 0;
    while (link->unsent_number != number)
        take_unsent(link);
    link->has_progressed = true;
    link->must_probe = false;
    return count;
}

void mst_uplink_watch_clock(uplink *link, uint32_t match_ms)
{
    link->frozen_frames = match_ms == link->last_ms ? link->frozen_frames + 1 : 0;
    link->last_ms = match_ms;
    bool is_waiting = link->unanswered && !link->has_progressed;
    if (is_waiting && match_ms - link->waiting_since_ms < OVERDUE_MS && link->frozen_frames < OVERDUE_FRAMES)
        return;
    link->must_probe |= is_waiting;
    link->has_progressed = link->unanswered == 0;
    link->waiting_since_ms = match_ms;
    link->frozen_frames = 0;
}
