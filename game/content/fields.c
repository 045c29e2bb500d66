#include "content/fields.h"

#include <stdlib.h>
#include <string.h>

static const field point_list[] = {
    FIELD_NUMBER(1, point, x, -FIELD_COORDINATE_LIMIT, FIELD_COORDINATE_LIMIT),
    FIELD_NUMBER(2, point, y, -FIELD_COORDINATE_LIMIT, FIELD_COORDINATE_LIMIT),
};
const field_table point_fields = FIELD_TABLE(point, point_list);

typedef union {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    int64_t i64;
} number;

static size_t item_offset(const field *described, size_t item)
{
    return described->offset + item * described->size;
}

int64_t field_get(const field *described, const void *record, size_t item)
{
    number stored = {0};
    memcpy(&stored, (const uint8_t *)record + item_offset(described, item), described->size);
    if (described->size == sizeof stored.i64)
        return stored.i64;
    int64_t value = described->size == sizeof stored.u8    ? stored.u8
                    : described->size == sizeof stored.u16 ? stored.u16
                                                           : stored.u32;
    int64_t span = INT64_C(1) << described->size * 8;
    return described->low < 0 && value >= span / 2 ? value - span : value;
}

void field_put(const field *described, void *record, size_t item, int64_t value)
{
    number stored = {.i64 = value};
    if (described->size == sizeof stored.u8)
        stored.u8 = (uint8_t)value;
    else if (described->size == sizeof stored.u16)
        stored.u16 = (uint16_t)value;
    else if (described->size == sizeof stored.u32)
        stored.u32 = (uint32_t)value;
    memcpy((uint8_t *)record + item_offset(described, item), &stored, described->size);
}

static bool record_is_zero(const field_table *table, const uint8_t *record);

static bool item_is_zero(const field *described, const uint8_t *record, size_t item)
{
    if (described->kind == FIELD_KIND_NUMBER)
        return field_get(described, record, item) == 0;
    if (described->kind == FIELD_KIND_BLOCK)
        return false; /* Only writing it tells. */
    const uint8_t *at = record + item_offset(described, item);
    return described->kind == FIELD_KIND_TEXT ? *at == 0 : record_is_zero(described->record, at);
}

/* How many items there are up to the last that is not zero. */
static size_t items_in_use(const field *described, const uint8_t *record)
{
    size_t count = described->count ? described->count : 1;
    while (count && item_is_zero(described, record, count - 1))
        count--;
    return count;
}

static bool record_is_zero(const field_table *table, const uint8_t *record)
{
    for (size_t i = 0; i < table->count; i++)
        if (items_in_use(&table->fields[i], record))
            return false;
    return true;
}

static bool is_block(const field *described)
{
    return described->kind != FIELD_KIND_NUMBER || described->count;
}

static void write_item(byte_writer *writer, const field *described, const uint8_t *record, size_t item)
{
    const uint8_t *at = record + item_offset(described, item);
    if (described->kind == FIELD_KIND_NUMBER)
        write_signed(writer, field_get(described, record, item));
    else if (described->kind == FIELD_KIND_BLOCK)
        described->write(writer, at);
    else
        fields_write(writer, described->record, at);
}

/* Puts the size before bytes that are written already, which saves a buffer for each nested record. */
static void insert_size(byte_writer *writer, size_t start)
{
    uint8_t prefix[sizeof(uint64_t) * 2];
    size_t size = writer->size - start;
    write_varint(writer, size);
    size_t prefix_size = writer->size - start - size;
    memcpy(prefix, writer->data + start + size, prefix_size);
    memmove(writer->data + start + prefix_size, writer->data + start, size);
    memcpy(writer->data + start, prefix, prefix_size);
}

static void write_field(byte_writer *writer, const field *described, const uint8_t *record)
{
    size_t count = items_in_use(described, record);
    if (count == 0)
        return;
    size_t key_start = writer->size;
    write_varint(writer, (uint64_t)described->tag * 2 + is_block(described));
    if (described->kind == FIELD_KIND_TEXT) {
        write_text(writer, (const char *)record + described->offset);
        return;
    }
    size_t start = writer->size;
    for (size_t item = 0; item < count; item++)
        write_item(writer, described, record, item);
    if (writer->size == start)
        writer->size = key_start;
    else if (is_block(described))
        insert_size(writer, start);
}

void fields_write(byte_writer *writer, const field_table *table, const void *record)
{
    for (size_t i = 0; i < table->count; i++)
        write_field(writer, &table->fields[i], record);
    write_u8(writer, 0);
}

static void read_item(byte_reader *reader, const field *described, uint8_t *record, size_t item)
{
    if (described->kind == FIELD_KIND_BLOCK) {
        described->read(reader, record + described->offset);
        return;
    }
    if (described->kind == FIELD_KIND_RECORD) {
        fields_read(reader, described->record, record + item_offset(described, item));
        return;
    }
    int64_t value = read_signed(reader);
    if (reader_require(reader, value == 0 || (value >= described->low && value <= described->high)))
        field_put(described, record, item, value);
}

static void read_field(byte_reader *reader, const field *described, uint8_t *record)
{
    if (described->kind == FIELD_KIND_TEXT) {
        read_text(reader, (char *)record + described->offset, described->size);
    } else if (!is_block(described)) {
        read_item(reader, described, record, 0);
    } else {
        byte_reader block = read_block(reader);
        size_t most = described->count ? described->count : 1;
        for (size_t item = 0; item < most && reader_left(&block); item++)
            read_item(&block, described, record, item);
        reader_require(reader, reader_finished(&block));
    }
}

/* A field that was left out is zero, which its bounds must allow. */
static bool lacks_a_needed_number(const field_table *table, const void *record)
{
    for (size_t i = 0; i < table->count; i++) {
        const field *described = &table->fields[i];
        if (!is_block(described) && described->low > 0 && field_get(described, record, 0) == 0)
            return true;
    }
    return false;
}

void fields_read(byte_reader *reader, const field_table *table, void *record)
{
    size_t next = 0;
    for (uint64_t key = read_varint(reader); key && !reader->failed; key = read_varint(reader)) {
        bool block = key & 1;
        while (next < table->count && table->fields[next].tag < key / 2)
            next++;
        if (next < table->count && table->fields[next].tag == key / 2) {
            if (reader_require(reader, block == is_block(&table->fields[next])))
                read_field(reader, &table->fields[next++], record);
        } else if (block) {
            read_block(reader);
        } else {
            read_signed(reader);
        }
    }
    reader_require(reader, !lacks_a_needed_number(table, record));
}

void fields_write_list(byte_writer *block, const field_table *table, const void *records, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fields_write(block, table, (const uint8_t *)records + i * table->size);
}

void *fields_read_list(byte_reader *block, const field_table *table, uint32_t most, uint32_t *count)
{
    uint8_t *records = NULL;
    size_t capacity = 0;
    for (*count = 0; reader_left(block) && reader_require(block, *count < most); ++*count) {
        records = memory_grow(records, &capacity, *count + 1, table->size);
        fields_read(block, table, records + *count * table->size);
    }
    return records;
}

uint32_t fields_read_into(byte_reader *block, const field_table *table, void *records, uint32_t most)
{
    uint32_t count = 0;
    for (; reader_left(block) && reader_require(block, count < most); count++)
        fields_read(block, table, (uint8_t *)records + count * table->size);
    return count;
}

void field_write_bytes(byte_writer *block, const void *item)
{
    const byte_reader *bytes = item;
    write_bytes(block, bytes->data, bytes->size);
}

void field_read_bytes(byte_reader *block, void *item)
{
    *(byte_reader *)item = read_rest(block);
}
