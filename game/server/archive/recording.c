#include "server/archive/recording.h"

#include "base/memory.h"
#include "protocol/messages.h"

#include <stdlib.h>

enum {
    LAST_TICK = UINT32_MAX / TICK_MS
};

static const field recorded_message_list[] = {
    FIELD_NUMBER(1, recorded_message, player, 0, PLAYER_SLOTS - 1),
    FIELD_U32(2, recorded_message, tick),
    FIELD_BYTES(3, recorded_message, message),
    FIELD_BYTES(4, recorded_message, sealed),
};
const field_table recorded_message_fields = FIELD_TABLE(recorded_message, recorded_message_list);

bool recorded_message_read(byte_reader *entries, recorded_message *entry)
{
    while (reader_left(entries)) {
        *entry = (recorded_message){0};
        fields_read(entries, &recorded_message_fields, entry);
        if (!entries->failed && entry->message.size > 0)
            return true;
    }
    return false;
}

void recording_free(recording *tape)
{
    writer_free(&tape->file);
    writer_free(&tape->description);
    free(tape->chunks);
    *tape = (recording){0};
}

static void index_chunks(recording *tape, byte_reader *file)
{
    archive_chunk chunk;
    chunk_result result;
    while ((result = archive_next(file, &chunk)) == CHUNK_FOUND && chunk.tick >= tape->last_tick &&
           chunk.tick <= LAST_TICK) {
        tape->chunks = memory_grow(tape->chunks, &tape->chunk_capacity, tape->chunk_count + 1, sizeof chunk);
        tape->chunks[tape->chunk_count++] = chunk;
        tape->last_tick = chunk.tick;
    }
    tape->damaged = result != CHUNK_END;
}

byte_reader recording_sealed_part(const archive_chunk *chunk, byte_writer *content)
{
    recorded_message first = {0};
    bool unpacked = archive_unpack(chunk, content);
    byte_reader entries = reader_of(content);
    fields_read(&entries, &recorded_message_fields, &first);
    return unpacked && !entries.failed ? first.sealed : (byte_reader){0};
}

/* Everyone who is recorded joins on the first tick. */
static void find_players(recording *tape)
{
    recording_cursor cursor = {0};
    recorded_message next;
    for (; recording_peek(tape, &cursor, &next) && next.tick <= tape->first_tick; recording_pass(&cursor))
        if (next.message.data[0] == SERVER_BEGIN)
            tape->players |= 1U << next.player;
    tape->sealed = tape->chunk_count > 0 && recording_sealed_part(&tape->chunks[0], &cursor.content).size > 0;
    writer_free(&cursor.content);
}

bool recording_open(recording *tape, byte_writer file, error_message *error)
{
    *tape = (recording){.file = file};
    byte_reader reader = reader_of(&file);
    archive_chunk description;
    if (!archive_open(&reader, &replay_format, error) || !archive_need(&reader, &description, error))
        return false;
    if (!archive_unpack(&description, &tape->description))
        return error_set(error, "the file is damaged: it cannot be decompressed");
    tape->first_tick = tape->last_tick = description.tick;
    index_chunks(tape, &reader);
    find_players(tape);
    if (tape->players)
        return true;
    return error_set(error, tape->sealed ? "its match is not over, and it shows no side's view until the match is "
                                           "finished or its saves are deleted"
                                         : "the file is damaged or truncated before the match begins");
}

static bool read_entry(const recording *tape, recording_cursor *cursor, recorded_message *next)
{
    while (reader_finished(&cursor->rest) && cursor->chunks_opened < tape->chunk_count) {
        bool unpacked = archive_unpack(&tape->chunks[cursor->chunks_opened++], &cursor->content);
        cursor->rest = reader_of(&cursor->content);
        reader_require(&cursor->rest, unpacked);
    }
    cursor->beyond = cursor->rest;
    *next = (recorded_message){0};
    fields_read(&cursor->beyond, &recorded_message_fields, next);
    return !cursor->beyond.failed && next->tick <= tape->last_tick;
}

/* An entry without a message is of a kind that this release does not know. */
bool recording_peek(const recording *tape, recording_cursor *cursor, recorded_message *next)
{
    for (; read_entry(tape, cursor, next); recording_pass(cursor))
        if (next->message.size > 0)
            return true;
    return false;
}

void recording_pass(recording_cursor *cursor)
{
    cursor->rest = cursor->beyond;
}

void recording_go_to(recording_cursor *cursor, size_t chunk)
{
    cursor->chunks_opened = chunk;
    cursor->rest = (byte_reader){0};
}
