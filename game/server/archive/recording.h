/* A replay file in memory, and a cursor that walks through the messages in it. */
#ifndef SERVER_ARCHIVE_RECORDING_H
#define SERVER_ARCHIVE_RECORDING_H

#include "content/fields.h"
#include "protocol/messages.h"
#include "server/archive/container.h"

typedef struct {
    byte_writer file, description;
    /* Those with messages, which point into `file`. */
    archive_chunk *chunks;
    size_t chunk_count, chunk_capacity;
    uint32_t first_tick, last_tick;
    /* The bit 1 << player for each whose view was recorded. */
    uint32_t players;
    /* It also holds views that stay hidden until its match is over. */
    bool sealed;
    /* Damaged or cut off bytes follow the last of the chunks. */
    bool damaged;
} recording;

/* Takes over the file's bytes. It is read up to any damage. Free it even after a failure. */
bool recording_open(recording *tape, byte_writer file, error_message *error);
void recording_free(recording *tape);

typedef struct {
    uint8_t player;
    uint32_t tick;
    /* Never empty. It lasts until the cursor moves to another chunk. */
    byte_reader message;
    /* Only in the first entry of a sealed chunk, which has no message. */
    byte_reader sealed;
} recorded_message;

extern const field_table recorded_message_fields;

/* The description is kept once for all players, and a plan would outlast a seek. */
static inline bool recording_keeps(byte_reader message)
{
    return message.size > 0 && message.data[0] != SERVER_LOADING && message.data[0] != SERVER_PLAN;
}

/* Reads the next entry that has a message from a run of them. False at its end, or where it stops making sense. */
bool recorded_message_read(byte_reader *entries, recorded_message *entry);

/* Unpacks the chunk into `content`, and points into that. It is empty for a chunk that is not sealed. */
byte_reader recording_sealed_part(const archive_chunk *chunk, byte_writer *content);

/* Starts zeroed, before the first message. */
typedef struct {
    size_t chunks_opened;
    byte_writer content;
    /* From the next message on, and from the one after the last that was peeked at. */
    byte_reader rest, beyond;
} recording_cursor;

/* False at the end, or where the messages stop making sense. The cursor stays until recording_pass. */
bool recording_peek(const recording *tape, recording_cursor *cursor, recorded_message *next);
void recording_pass(recording_cursor *cursor);
/* To before the first message of that chunk. */
void recording_go_to(recording_cursor *cursor, size_t chunk);

#endif
