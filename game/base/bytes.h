/* Writes and reads little-endian bytes. A reader remembers a failure and then gives zeros, so one check serves. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts zeroed and grows as needed. Set `size` to 0 to use it again. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} byte_writer;

void writer_free(byte_writer *writer);
void write_bytes(byte_writer *writer, const void *bytes, size_t size);
void write_u8(byte_writer *writer, uint8_t value);
void write_u16(byte_writer *writer, uint16_t value);
void write_u32(byte_writer *writer, uint32_t value);
void write_u64(byte_writer *writer, uint64_t value);
/* Seven bits a byte. The signed form keeps small negative numbers short. */
void write_varint(byte_writer *writer, uint64_t value);
void write_signed(byte_writer *writer, int64_t value);
/* A varint size, then the bytes. */
void write_block(byte_writer *writer, const void *bytes, size_t size);
void write_text(byte_writer *writer, const char *text);

typedef struct {
    const uint8_t *data;
    size_t size, at;
    bool failed;
} byte_reader;

static inline byte_reader reader_over(const void *data, size_t size)
{
    return (byte_reader){.data = data, .size = size};
}

/* Good until the writer changes. */
static inline byte_reader reader_of(const byte_writer *writer)
{
    return reader_over(writer->data, writer->size);
}

static inline size_t reader_left(const byte_reader *reader)
{
    return reader->failed ? 0 : reader->size - reader->at;
}

/* Everything was read, and nothing failed. */
static inline bool reader_finished(const byte_reader *reader)
{
    return !reader->failed && reader->at == reader->size;
}

/* Fails the reader unless the condition holds. Returns whether the reader is still good. */
static inline bool reader_require(byte_reader *reader, bool condition)
{
    reader->failed |= !condition;
    return !reader->failed;
}

/* Points into the reader's data, or is NULL on failure. */
const uint8_t *read_bytes(byte_reader *reader, size_t size);
/* A reader over all that is left. */
byte_reader read_rest(byte_reader *reader);
uint8_t read_u8(byte_reader *reader);
uint16_t read_u16(byte_reader *reader);
uint32_t read_u32(byte_reader *reader);
uint64_t read_u64(byte_reader *reader);
uint64_t read_varint(byte_reader *reader);
int64_t read_signed(byte_reader *reader);
/* A varint, and a signed one, that must lie within the bounds, both included. */
uint32_t read_at_most(byte_reader *reader, uint32_t most);
int32_t read_between(byte_reader *reader, int32_t low, int32_t high);
/* A count of items of at least one byte each, which the rest of the data must be able to hold. */
uint32_t read_count(byte_reader *reader, uint32_t most);
/* A reader over the block. It has failed already if the outer one has. */
byte_reader read_block(byte_reader *reader);
/* Fails on text that does not fit, holds a zero byte or is not UTF-8. The result is always terminated. */
void read_text(byte_reader *reader, char *text, size_t capacity);

#endif
