#include "base/bytes.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    MORE_BIT = 0x80,
    VARINT_BITS = 7,
    LONGEST_VARINT = 10
};

void writer_free(byte_writer *writer)
{
    free(writer->data);
    *writer = (byte_writer){0};
}

static uint8_t *room_for(byte_writer *writer, size_t size)
{
    if (!writer->data || writer->size + size > writer->capacity)
        writer->data = memory_grow(writer->data, &writer->capacity, writer->size + size, 1);
    return writer->data + writer->size;
}

void write_bytes(byte_writer *writer, const void *bytes, size_t size)
{
    if (size == 0)
        return;
    memcpy(room_for(writer, size), bytes, size);
    writer->size += size;
}

static void write_little_endian(byte_writer *writer, uint64_t value, size_t size)
{
    uint8_t *bytes = room_for(writer, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
    writer->size += size;
}

void write_u8(byte_writer *writer, uint8_t value)
{
    write_little_endian(writer, value, sizeof value);
}

void write_u16(byte_writer *writer, uint16_t value)
{
    write_little_endian(writer, value, sizeof value);
}

void write_u32(byte_writer *writer, uint32_t value)
{
    write_little_endian(writer, value, sizeof value);
}

void write_u64(byte_writer *writer, uint64_t value)
{
    write_little_endian(writer, value, sizeof value);
}

void write_varint(byte_writer *writer, uint64_t value)
{
    uint8_t *bytes = room_for(writer, LONGEST_VARINT);
    size_t size = 0;
    for (; value >= MORE_BIT; value >>= VARINT_BITS)
        bytes[size++] = (uint8_t)(value | MORE_BIT);
    bytes[size++] = (uint8_t)value;
    writer->size += size;
}

void write_signed(byte_writer *writer, int64_t value)
{
    uint64_t doubled = (uint64_t)value << 1;
    write_varint(writer, value < 0 ? ~doubled : doubled);
}

void write_block(byte_writer *writer, const void *bytes, size_t size)
{
    write_varint(writer, size);
    write_bytes(writer, bytes, size);
}

void write_text(byte_writer *writer, const char *text)
{
    write_block(writer, text, strlen(text));
}

const uint8_t *read_bytes(byte_reader *reader, size_t size)
{
    if (!reader_require(reader, size <= reader_left(reader)) || !reader->data)
        return NULL;
    reader->at += size;
    return reader->data + reader->at - size;
}

byte_reader read_rest(byte_reader *reader)
{
    size_t size = reader_left(reader);
    return reader_over(read_bytes(reader, size), size);
}

static uint64_t read_little_endian(byte_reader *reader, size_t size)
{
    const uint8_t *bytes = read_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

uint8_t read_u8(byte_reader *reader)
{
    return (uint8_t)read_little_endian(reader, sizeof(uint8_t));
}

uint16_t read_u16(byte_reader *reader)
{
    return (uint16_t)read_little_endian(reader, sizeof(uint16_t));
}

uint32_t read_u32(byte_reader *reader)
{
    return (uint32_t)read_little_endian(reader, sizeof(uint32_t));
}

uint64_t read_u64(byte_reader *reader)
{
    return read_little_endian(reader, sizeof(uint64_t));
}

uint64_t read_varint(byte_reader *reader)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && reader_left(reader); shift += VARINT_BITS) {
        uint8_t byte = reader->data[reader->at++];
        uint64_t bits = byte & (MORE_BIT - 1);
        if (bits << shift >> shift != bits)
            break;
        value |= bits << shift;
        if (byte < MORE_BIT)
            return value;
    }
    reader->failed = true;
    return 0;
}

int64_t read_signed(byte_reader *reader)
{
    uint64_t folded = read_varint(reader);
    return folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
}

uint32_t read_at_most(byte_reader *reader, uint32_t most)
{
    uint64_t value = read_varint(reader);
    return reader_require(reader, value <= most) ? (uint32_t)value : 0;
}

int32_t read_between(byte_reader *reader, int32_t low, int32_t high)
{
    int64_t value = read_signed(reader);
    return reader_require(reader, value >= low && value <= high) ? (int32_t)value : 0;
}

uint32_t read_count(byte_reader *reader, uint32_t most)
{
    uint32_t count = read_at_most(reader, most);
    return reader_require(reader, count <= reader_left(reader)) ? count : 0;
}

byte_reader read_block(byte_reader *reader)
{
    size_t size = read_count(reader, UINT32_MAX);
    const uint8_t *bytes = read_bytes(reader, size);
    return (byte_reader){.data = bytes, .size = size, .failed = reader->failed};
}

void read_text(byte_reader *reader, char *text, size_t capacity)
{
    byte_reader block = read_block(reader);
    text[0] = '\0';
    if (!reader_require(reader, block.size < capacity) || !block.data)
        return;
    memcpy(text, block.data, block.size);
    text[block.size] = '\0';
    if (!reader_require(reader, strlen(text) == block.size && utf8_valid(text)))
        text[0] = '\0';
}
