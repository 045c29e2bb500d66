#include "net/sealed_link.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* The first byte within a record. */
typedef enum {
    RECORD_STREAM = 1, /* the next piece of the stream, in which each message is a block */
    RECORD_TAKEN,      /* how many bytes of the stream the reader has had, in all */
    RECORD_CLOSE       /* the reason */
} record_kind;

enum {
    PIECE_SIZE = SEALED_PACKET_SIZE - SEAL_OVERHEAD - 1,
    RECEIPT_INTERVAL_MS = 500,
    LONGEST_VARINT = 10,
};

/* What one side may send. A rate of 0 is no limit. */
typedef struct {
    size_t message_size, backlog;
    uint32_t messages_per_second, bytes_per_second;
} send_limits;

static const send_limits client_limits = {CLIENT_MESSAGE_LIMIT, CLIENT_BACKLOG_LIMIT, CLIENT_MESSAGES_PER_SECOND,
                                          CLIENT_BYTES_PER_SECOND};
static const send_limits server_limits = {SERVER_MESSAGE_LIMIT, SERVER_BACKLOG_LIMIT, 0, 0};

typedef struct {
    net_link link;
    handshake shake;
    const send_limits *ours, *theirs;
    bool handshake_timed;
    uint64_t now_ms, handshake_deadline_ms;
    byte_writer record, packet;

    byte_writer outbox;
    uint64_t bytes_sent, bytes_confirmed, progress_ms;

    byte_writer inbox, message;
    size_t inbox_at;
    uint64_t bytes_taken, bytes_receipted, next_receipt_ms;
    uint64_t messages_paid_until_us, bytes_paid_until_us;
    bool ending; /* it closes with `last_words` once the inbox is read */
    char last_words[LINK_REASON_SIZE];
} sealed_link;

static void begin_record(sealed_link *sealed, record_kind kind)
{
    sealed->record.size = 0;
    write_u8(&sealed->record, (uint8_t)kind);
}

static void send_record(sealed_link *sealed)
{
    sealed->packet.size = 0;
    seal_record(&sealed->shake.keys, &sealed->record, &sealed->packet);
    link_send(sealed->link.beneath, &sealed->packet);
}

static void flush(sealed_link *sealed)
{
    for (size_t at = 0; at < sealed->outbox.size; at += PIECE_SIZE) {
        size_t left = sealed->outbox.size - at;
        begin_record(sealed, RECORD_STREAM);
        write_bytes(&sealed->record, sealed->outbox.data + at, left < PIECE_SIZE ? left : PIECE_SIZE);
        send_record(sealed);
    }
    sealed->outbox.size = 0;
}

static void close_sealed(net_link *link, const char *reason)
{
    sealed_link *sealed = (sealed_link *)link;
    text_copy(link->reason, sizeof link->reason, reason);
    if (link->state == LINK_OPEN && !sealed->ending) {
        flush(sealed);
        begin_record(sealed, RECORD_CLOSE);
        write_text(&sealed->record, link->reason);
        send_record(sealed);
    }
    link->state = LINK_CLOSED;
    link_close(sealed->link.beneath, link->reason);
}

static size_t sealed_backlog(const net_link *link)
{
    const sealed_link *sealed = (const sealed_link *)link;
    return (size_t)(sealed->bytes_sent - sealed->bytes_confirmed);
}

static void send_sealed(net_link *link, const uint8_t *data, size_t size)
{
    sealed_link *sealed = (sealed_link *)link;
    if (sealed->ending)
        return;
    if (size > sealed->ours->message_size) {
        link_close(link, "A message was too large to send.");
        return;
    }
    if (sealed_backlog(link) + size + LONGEST_VARINT > sealed->ours->backlog) {
        sealed->outbox.size = 0;
        link_close(link, "The connection fell too far behind.");
        return;
    }
    if (sealed_backlog(link) == 0)
        sealed->progress_ms = sealed->now_ms;
    size_t before = sealed->outbox.size;
    write_block(&sealed->outbox, data, size);
    sealed->bytes_sent += sealed->outbox.size - before;
}

/* Each use is paid for with time, and the debt may reach a burst's length into the future. */
static bool charge(sealed_link *sealed, uint64_t *paid_until_us, size_t amount, uint32_t per_second)
{
    const uint64_t second_us = 1000000, now_us = sealed->now_ms * 1000;
    if (per_second == 0)
        return true;
    *paid_until_us = (*paid_until_us > now_us ? *paid_until_us : now_us) + amount * second_us / per_second;
    if (*paid_until_us <= now_us + CLIENT_BURST_SECONDS * second_us)
        return true;
    link_close(&sealed->link, "The client sent faster than the server allows.");
    return false;
}

static void end_after_inbox(sealed_link *sealed, const char *reason)
{
    sealed->ending = true;
    text_copy(sealed->last_words, sizeof sealed->last_words, reason);
    /* The reason goes to a log or a terminal, where the peer must not be able to forge lines. */
    utf8_clean(sealed->last_words);
    link_close(sealed->link.beneath, reason);
}

static bool take_piece(sealed_link *sealed, byte_reader piece)
{
    byte_writer *inbox = &sealed->inbox;
    if (sealed->inbox_at > inbox->size / 2) {
        inbox->size -= sealed->inbox_at;
        memmove(inbox->data, inbox->data + sealed->inbox_at, inbox->size);
        sealed->inbox_at = 0;
    }
    size_t size = reader_left(&piece);
    if (inbox->size - sealed->inbox_at + size > sealed->theirs->backlog)
        return false;
    write_bytes(inbox, read_bytes(&piece, size), size);
    return true;
}

static bool take_receipt(sealed_link *sealed, byte_reader receipt)
{
    uint64_t taken = read_varint(&receipt);
    if (!reader_finished(&receipt) || taken <= sealed->bytes_confirmed || taken > sealed->bytes_sent)
        return false;
    sealed->bytes_confirmed = taken;
    sealed->progress_ms = sealed->now_ms;
    return true;
}

static bool take_record(sealed_link *sealed, byte_reader packet)
{
    sealed->record.size = 0;
    if (!seal_open(&sealed->shake.keys, packet, &sealed->record))
        return false;
    byte_reader record = reader_of(&sealed->record);
    uint8_t kind = read_u8(&record);
    if (kind == RECORD_STREAM)
        return take_piece(sealed, record);
    if (kind == RECORD_TAKEN)
        return take_receipt(sealed, record);
    char reason[LINK_REASON_SIZE];
    read_text(&record, reason, sizeof reason);
    if (kind != RECORD_CLOSE || !reader_finished(&record))
        return false;
    end_after_inbox(sealed, reason);
    return true;
}

static bool is_talking(const sealed_link *sealed)
{
    return sealed->link.state == LINK_OPEN && !sealed->ending;
}

static void take_records(sealed_link *sealed)
{
    byte_reader packet;
    while (is_talking(sealed) && link_receive(sealed->link.beneath, &packet))
        if (charge(sealed, &sealed->bytes_paid_until_us, packet.size, sealed->theirs->bytes_per_second) &&
            !take_record(sealed, packet))
            link_close(&sealed->link, "A message was damaged or forged on its way.");
    if (is_talking(sealed) && sealed->link.beneath->state == LINK_CLOSED)
        end_after_inbox(sealed, sealed->link.beneath->reason);
}

static void send_receipt(sealed_link *sealed)
{
    if (sealed->bytes_taken == sealed->bytes_receipted || sealed->now_ms < sealed->next_receipt_ms)
        return;
    begin_record(sealed, RECORD_TAKEN);
    write_varint(&sealed->record, sealed->bytes_taken);
    send_record(sealed);
    sealed->bytes_receipted = sealed->bytes_taken;
    sealed->next_receipt_ms = sealed->now_ms + RECEIPT_INTERVAL_MS;
}

static void advance_handshake(sealed_link *sealed)
{
    if (!sealed->handshake_timed && sealed->link.beneath->state == LINK_OPEN) {
        sealed->handshake_timed = true;
        sealed->handshake_deadline_ms = sealed->now_ms + SEALED_HANDSHAKE_MS;
    }
    handshake_advance(&sealed->shake, sealed->link.beneath, sealed->now_ms);
    memcpy(sealed->link.fingerprint, sealed->shake.keys.fingerprint, LINK_FINGERPRINT_SIZE);
    if (sealed->shake.stage == HANDSHAKE_DONE)
        sealed->link.state = LINK_OPEN;
    else if (sealed->shake.stage == HANDSHAKE_FAILED)
        link_close(&sealed->link, sealed->shake.failure);
    else if (sealed->handshake_timed && sealed->now_ms >= sealed->handshake_deadline_ms)
        link_close(&sealed->link, "The other side connected, but did not finish joining.");
    else
        link_update(sealed->link.beneath, sealed->now_ms);
}

static void update_sealed(net_link *link, uint64_t now_ms)
{
    sealed_link *sealed = (sealed_link *)link;
    if (now_ms > sealed->now_ms)
        sealed->now_ms = now_ms;
    if (is_talking(sealed)) {
        flush(sealed);
        send_receipt(sealed);
    }
    link_update(sealed->link.beneath, sealed->now_ms);
    link->round_trip_ms = sealed->link.beneath->round_trip_ms;
    if (link->state == LINK_CONNECTING)
        advance_handshake(sealed);
    take_records(sealed);
    if (is_talking(sealed) && sealed_backlog(link) > 0 && sealed->now_ms - sealed->progress_ms >= SEALED_UNREAD_MS)
        link_close(link, "The other side stopped reading.");
}

static bool next_message(sealed_link *sealed)
{
    if (sealed->inbox_at == sealed->inbox.size)
        return false;
    byte_reader stream = reader_over(sealed->inbox.data + sealed->inbox_at, sealed->inbox.size - sealed->inbox_at);
    uint64_t size = read_varint(&stream);
    if (stream.failed ? stream.size >= LONGEST_VARINT : size > sealed->theirs->message_size)
        link_close(&sealed->link, "A message was larger than the limit.");
    if (sealed->link.state != LINK_OPEN || stream.failed || size > reader_left(&stream) ||
        !charge(sealed, &sealed->messages_paid_until_us, 1, sealed->theirs->messages_per_second))
        return false;
    /* A copy, because the next update may move the inbox. */
    sealed->message.size = 0;
    write_bytes(&sealed->message, read_bytes(&stream, (size_t)size), (size_t)size);
    sealed->inbox_at += stream.at;
    sealed->bytes_taken += stream.at;
    return true;
}

static bool receive_sealed(net_link *link, byte_reader *message)
{
    sealed_link *sealed = (sealed_link *)link;
    if (link->state == LINK_OPEN && next_message(sealed)) {
        *message = reader_of(&sealed->message);
        return true;
    }
    if (sealed->ending)
        link_close(link, sealed->last_words);
    return false;
}

static void free_sealed(net_link *link)
{
    sealed_link *sealed = (sealed_link *)link;
    link_close(link, "The other side has left.");
    link_free(sealed->link.beneath);
    handshake_free(&sealed->shake);
    byte_writer *writers[] = {&sealed->record, &sealed->packet, &sealed->outbox, &sealed->inbox, &sealed->message};
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        writer_free(writers[i]);
    free(sealed);
}

static const link_kind sealed_kind = {update_sealed,  send_sealed,  receive_sealed,
                                      sealed_backlog, close_sealed, free_sealed};

static sealed_link *create_sealed(net_link *plain, const send_limits *ours, const send_limits *theirs)
{
    sealed_link *sealed = memory_allocate(1, sizeof *sealed);
    *sealed = (sealed_link){
        .link = {.kind = &sealed_kind, .state = LINK_CONNECTING, .beneath = plain}, .ours = ours, .theirs = theirs};
    return sealed;
}

net_link *sealed_link_to_server(net_link *plain, uint32_t version, const char *password)
{
    sealed_link *sealed = create_sealed(plain, &client_limits, &server_limits);
    handshake_as_client(&sealed->shake, version, password);
    return &sealed->link;
}

net_link *sealed_link_to_client(net_link *plain, doorkeeper *door)
{
    sealed_link *sealed = create_sealed(plain, &server_limits, &client_limits);
    handshake_as_server(&sealed->shake, door);
    return &sealed->link;
}
