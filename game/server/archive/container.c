#include "server/archive/container.h"

#include "content/fields.h"
#include "os/file_stream.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zstd.h>

enum {
    COMPRESSION_LEVEL = 3,
    CHECKSUM_SIZE = 16,
    /* The packed size, the unpacked size and the tick. */
    CHUNK_HEAD_SIZE = 3 * sizeof(uint32_t),
    /* Holds the mark, the version and any summary. */
    PEEK_SIZE = 4096
};

const archive_format save_format = {"MUSTSAVE", 2, "saved game", "saves", ".save"};
const archive_format replay_format = {"MUSTPLAY", 2, "replay", "replays", ".replay"};

static const field summary_list[] = {
    FIELD_TEXT(1, archive_summary, map_name),   FIELD_NUMBER(2, archive_summary, written_at, INT64_MIN, INT64_MAX),
    FIELD_U32(3, archive_summary, nanoseconds), FIELD_U64(4, archive_summary, match_id),
    FIELD_BOOL(5, archive_summary, automatic),  FIELD_BOOL(6, archive_summary, networked),
};
static const field_table summary_fields = FIELD_TABLE(archive_summary, summary_list);

static void checksum_of(const uint8_t *bytes, size_t size, uint8_t checksum[CHECKSUM_SIZE])
{
    crypto_generichash(checksum, CHECKSUM_SIZE, bytes, size, NULL, 0);
}

void archive_add(byte_writer *file, uint32_t tick, const byte_writer *content)
{
    size_t room = ZSTD_compressBound(content->size);
    uint8_t *packed = memory_allocate(room, 1);
    size_t packed_size = ZSTD_compress(packed, room, content->data, content->size, COMPRESSION_LEVEL);
    /* With that much room it can fail only for lack of memory, which ends the process everywhere. */
    if (ZSTD_isError(packed_size))
        abort();
    size_t start = file->size;
    write_u32(file, (uint32_t)packed_size);
    write_u32(file, (uint32_t)content->size);
    write_u32(file, tick);
    write_bytes(file, packed, packed_size);
    free(packed);
    uint8_t checksum[CHECKSUM_SIZE];
    checksum_of(file->data + start, file->size - start, checksum);
    write_bytes(file, checksum, sizeof checksum);
}

void archive_begin(byte_writer *file, const archive_format *format, archive_summary summary)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    summary.written_at = now.tv_sec;
    summary.nanoseconds = (uint32_t)now.tv_nsec;
    byte_writer content = {0};
    fields_write(&content, &summary_fields, &summary);
    write_bytes(file, format->mark, ARCHIVE_MARK_SIZE);
    write_u32(file, format->version);
    archive_add(file, summary.tick, &content);
    writer_free(&content);
}

chunk_result archive_next(byte_reader *file, archive_chunk *chunk)
{
    if (reader_finished(file))
        return CHUNK_END;
    size_t start = file->at;
    uint32_t packed_size = read_u32(file);
    chunk->unpacked_size = read_u32(file);
    chunk->tick = read_u32(file);
    chunk->packed = reader_over(read_bytes(file, packed_size), packed_size);
    const uint8_t *stated = read_bytes(file, CHECKSUM_SIZE);
    if (!stated)
        return CHUNK_CUT_SHORT;
    uint8_t checksum[CHECKSUM_SIZE];
    checksum_of(file->data + start, CHUNK_HEAD_SIZE + (size_t)packed_size, checksum);
    bool sound = memcmp(checksum, stated, CHECKSUM_SIZE) == 0 && chunk->unpacked_size <= CHUNK_MOST_BYTES;
    return sound ? CHUNK_FOUND : CHUNK_DAMAGED;
}

bool archive_need(byte_reader *file, archive_chunk *chunk, error_message *error)
{
    chunk_result result = archive_next(file, chunk);
    return result == CHUNK_FOUND ||
           error_set(error,
                     result == CHUNK_DAMAGED ? "the file is damaged: a checksum is wrong" : "the file is truncated");
}

bool archive_unpack(const archive_chunk *chunk, byte_writer *content)
{
    content->size = 0;
    if (ZSTD_getFrameContentSize(chunk->packed.data, chunk->packed.size) != chunk->unpacked_size)
        return false;
    content->data = memory_grow(content->data, &content->capacity, chunk->unpacked_size, 1);
    if (ZSTD_decompress(content->data, chunk->unpacked_size, chunk->packed.data, chunk->packed.size) !=
        chunk->unpacked_size)
        return false;
    content->size = chunk->unpacked_size;
    return true;
}

static bool read_opening(byte_reader *file, const archive_format *format, archive_chunk *summary, error_message *error)
{
    size_t present = reader_left(file) < ARCHIVE_MARK_SIZE ? reader_left(file) : ARCHIVE_MARK_SIZE;
    if (present && memcmp(read_bytes(file, present), format->mark, present) != 0)
        return error_set(error, "the file is not a Muster %s", format->noun);
    uint32_t version = read_u32(file);
    if (version > format->version)
        return error_set(error,
                         "the %s is from a newer release: its format is version %u, and this release reads up to %u",
                         format->noun, version, format->version);
    if (version == 0 && !file->failed)
        return error_set(error, "the file is damaged: it has no version");
    return archive_need(file, summary, error);
}

bool archive_open(byte_reader *file, const archive_format *format, error_message *error)
{
    archive_chunk summary;
    return read_opening(file, format, &summary, error);
}

static bool read_summary(const archive_chunk *chunk, archive_summary *summary)
{
    byte_writer content = {0};
    bool unpacked = chunk->unpacked_size <= PEEK_SIZE && archive_unpack(chunk, &content);
    byte_reader reader = reader_of(&content);
    *summary = (archive_summary){.tick = chunk->tick};
    fields_read(&reader, &summary_fields, summary);
    writer_free(&content);
    return unpacked && !reader.failed;
}

bool archive_peek(const char *path, const archive_format *format, archive_summary *summary, error_message *error)
{
    FILE *file = stream_open_to_read(path, error);
    if (!file)
        return false;
    uint8_t opening[PEEK_SIZE];
    byte_reader reader = reader_over(opening, fread(opening, 1, sizeof opening, file));
    fclose(file);
    archive_chunk chunk = {0};
    return read_opening(&reader, format, &chunk, error) &&
           (read_summary(&chunk, summary) || error_set(error, "the file is damaged: its summary is malformed"));
}

uint32_t archive_last_tick(const char *path)
{
    FILE *file = stream_open_to_read(path, NULL);
    if (!file)
        return 0;
    uint32_t tick = 0;
    uint8_t head[CHUNK_HEAD_SIZE];
    bool whole = fseek(file, ARCHIVE_MARK_SIZE + sizeof(uint32_t), SEEK_SET) == 0;
    while (whole && fread(head, sizeof head, 1, file) == 1) {
        byte_reader reader = reader_over(head, sizeof head);
        uint32_t packed_size = read_u32(&reader);
        read_u32(&reader);
        whole = packed_size > 0 && packed_size <= ARCHIVE_MOST_BYTES &&
                fseek(file, (long)packed_size + CHECKSUM_SIZE - 1, SEEK_CUR) == 0 && fgetc(file) != EOF;
        tick = whole ? read_u32(&reader) : tick;
    }
    fclose(file);
    return tick;
}
