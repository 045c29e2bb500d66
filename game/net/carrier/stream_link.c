#include "net/carrier/stream_link.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/sealed_link.h"

#include <assert.h>
#include <string.h>

/* A frame is this byte, a u16 size and that many bytes. */
typedef enum {
    FRAME_PACKET = 1,
    FRAME_PING, /* the sender's clock, as a u32 */
    FRAME_PONG  /* the bytes of a ping, sent back */
} frame_kind;

enum {
    FRAME_HEAD_SIZE = 3,
    PING_INTERVAL_MS = 500,
    RESEND_MS = 200, /* about what a loss costs TCP */
    /* The sealed link holds back long before this, unless the other side claims to have read what it has not. */
    MOST_UNSENT = 2 * SERVER_BACKLOG_LIMIT
};

typedef struct {
    frame_kind kind;
    byte_reader body;
} frame;

static frame read_frame(byte_reader *reader)
{
    frame_kind kind = read_u8(reader);
    size_t size = read_u16(reader);
    const uint8_t *body = read_bytes(reader, size);
    return (frame){kind, reader_over(body, reader->failed ? 0 : size)};
}

static void write_frame(byte_writer *writer, frame written)
{
    write_u8(writer, (uint8_t)written.kind);
    write_u16(writer, (uint16_t)written.body.size);
    write_bytes(writer, written.body.data, written.body.size);
}

/* On a stream nothing is lost or overtaken, so a loss shows as a delay of all that follows. */
static void enqueue(stream_link *stream, frame_queue *queue, frame added)
{
    const line_quality *line = &stream->quality;
    uint64_t due_ms = stream->now_ms + line->lag_ms / 2 + random_below(&stream->random, line->jitter_ms + 1);
    if (random_below(&stream->random, 100) < line->loss_percent)
        due_ms += RESEND_MS;
    if (queue->taken > queue->entries.size / 2) {
        queue->entries.size -= queue->taken;
        memmove(queue->entries.data, queue->entries.data + queue->taken, queue->entries.size);
        queue->taken = 0;
    }
    write_u64(&queue->entries, due_ms);
    write_frame(&queue->entries, added);
}

static size_t queue_size(const frame_queue *queue)
{
    return queue->entries.size - queue->taken;
}

/* The frame lasts until the next is enqueued. */
static bool dequeue(frame_queue *queue, uint64_t now_ms, frame *taken)
{
    if (queue_size(queue) == 0)
        return false;
    byte_reader rest = reader_over(queue->entries.data + queue->taken, queue_size(queue));
    if (read_u64(&rest) > now_ms)
        return false;
    *taken = read_frame(&rest);
    assert(!rest.failed);
    queue->taken += rest.at;
    return true;
}

static void write_due_frames(stream_link *stream, uint64_t now_ms)
{
    byte_writer bytes = {0};
    for (frame due; dequeue(&stream->outgoing, now_ms, &due);)
        write_frame(&bytes, due);
    if (bytes.size > 0 && !stream->ended)
        stream->kind->write(stream, reader_of(&bytes));
    writer_free(&bytes);
}

static void hang_up(stream_link *stream)
{
    write_due_frames(stream, UINT64_MAX);
    if (!stream->ended)
        stream->kind->close(stream);
    stream->ended = true;
}

static void close_stream(net_link *link, const char *reason)
{
    link->state = LINK_CLOSED;
    text_copy(link->reason, sizeof link->reason, reason);
    hang_up((stream_link *)link);
}

static void keep_in_touch(stream_link *stream)
{
    if (stream->now_ms >= stream->next_ping_ms) {
        uint32_t stamp = (uint32_t)stream->now_ms;
        enqueue(stream, &stream->outgoing, (frame){FRAME_PING, reader_over(&stamp, sizeof stamp)});
        stream->next_ping_ms = stream->now_ms + PING_INTERVAL_MS;
    }
    write_due_frames(stream, stream->now_ms);
}

static void update_stream(net_link *link, uint64_t now_ms)
{
    stream_link *stream = (stream_link *)link;
    if (now_ms > stream->now_ms)
        stream->now_ms = now_ms;
    if (link->state == LINK_OPEN)
        keep_in_touch(stream);
    stream->kind->move(stream, stream->now_ms);
    if (stream->heard || !stream->started)
        stream->heard_ms = stream->now_ms;
    stream->started = true;
    stream->heard = false;
    uint64_t silence_ms = stream->now_ms - stream->heard_ms;
    if (link->state == LINK_CONNECTING && (stream->ended || silence_ms >= CARRIER_CONNECT_MS))
        close_stream(link, stream->unanswered);
    else if (silence_ms >= CARRIER_SILENCE_MS + stream->quality.lag_ms || stream->kind->unsent(stream) > MOST_UNSENT ||
             queue_size(&stream->incoming) > stream->most_waiting)
        hang_up(stream);
}

static void send_on_stream(net_link *link, const uint8_t *data, size_t size)
{
    assert(size <= SEALED_PACKET_SIZE);
    stream_link *stream = (stream_link *)link;
    if (!stream->ended)
        enqueue(stream, &stream->outgoing, (frame){FRAME_PACKET, reader_over(data, size)});
}

static void time_round_trip(stream_link *stream, byte_reader pong)
{
    uint32_t stamp;
    memcpy(&stamp, pong.data, sizeof stamp);
    uint32_t trip_ms = (uint32_t)stream->now_ms - stamp, known_ms = stream->link.round_trip_ms;
    if (trip_ms <= CARRIER_SILENCE_MS)
        stream->link.round_trip_ms = known_ms ? (3 * known_ms + trip_ms) / 4 : trip_ms;
}

static bool receive_from_stream(net_link *link, byte_reader *message)
{
    stream_link *stream = (stream_link *)link;
    for (frame next; link->state == LINK_OPEN && dequeue(&stream->incoming, stream->now_ms, &next);) {
        if (next.kind == FRAME_PING) {
            enqueue(stream, &stream->outgoing, (frame){FRAME_PONG, next.body});
        } else if (next.kind == FRAME_PONG) {
            time_round_trip(stream, next.body);
        } else {
            /* A copy, because updating any link of the port may move the queue. */
            stream->packet.size = 0;
            write_bytes(&stream->packet, next.body.data, next.body.size);
            *message = reader_of(&stream->packet);
            return true;
        }
    }
    if (link->state != LINK_OPEN)
        return false;
    write_due_frames(stream, stream->now_ms);
    if (stream->ended && queue_size(&stream->incoming) == 0)
        close_stream(link, "The connection was lost.");
    return false;
}

static size_t stream_backlog(const net_link *link)
{
    const stream_link *stream = (const stream_link *)link;
    return queue_size(&stream->outgoing) + stream->kind->unsent(stream);
}

static void free_stream(net_link *link)
{
    stream_link *stream = (stream_link *)link;
    link_close(link, "");
    byte_writer *writers[] = {&stream->outgoing.entries, &stream->incoming.entries, &stream->partial, &stream->packet};
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        writer_free(writers[i]);
    stream->kind->free(stream);
}

static const link_kind stream_link_kind = {update_stream,  send_on_stream, receive_from_stream,
                                           stream_backlog, close_stream,   free_stream};

void stream_link_begin(stream_link *stream, const stream_kind *kind, size_t most_waiting, line_quality quality)
{
    *stream = (stream_link){.link = {.kind = &stream_link_kind, .state = LINK_CONNECTING},
                            .kind = kind,
                            .most_waiting = most_waiting,
                            .quality = quality,
                            .random = {quality.seed}};
}

void stream_link_hear_open(stream_link *stream)
{
    if (stream->link.state != LINK_CONNECTING)
        return;
    stream->link.state = LINK_OPEN;
    stream->heard = true;
}

static bool is_sound_head(byte_reader head)
{
    uint8_t kind = read_u8(&head);
    size_t size = read_u16(&head);
    return kind == FRAME_PACKET ? size <= SEALED_PACKET_SIZE
                                : (kind == FRAME_PING || kind == FRAME_PONG) && size == sizeof(uint32_t);
}

void stream_link_hear_bytes(stream_link *stream, byte_reader bytes)
{
    if (stream->ended || bytes.size == 0)
        return;
    byte_writer *partial = &stream->partial;
    write_bytes(partial, bytes.data, bytes.size);
    size_t done = 0;
    while (partial->size - done >= FRAME_HEAD_SIZE) {
        byte_reader rest = reader_over(partial->data + done, partial->size - done);
        if (!is_sound_head(rest)) {
            hang_up(stream);
            return;
        }
        frame next = read_frame(&rest);
        if (rest.failed)
            break;
        enqueue(stream, &stream->incoming, next);
        stream->heard = true;
        done += rest.at;
    }
    partial->size -= done;
    memmove(partial->data, partial->data + done, partial->size);
}

void stream_link_hear_end(stream_link *stream)
{
    stream->ended = true;
}
