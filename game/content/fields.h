/*
 * Tables that describe a plain struct field by field, so that one table writes it, reads it and hashes it.
 *
 * A record is a run of fields that ends with a zero byte. A field is the varint `tag * 2 + is_block`, then a signed
 * varint or a block. Zeros are left out and unknown tags are skipped, so a tag must never change its meaning.
 */
#ifndef CONTENT_FIELDS_H
#define CONTENT_FIELDS_H

#include "base/bytes.h"
#include "base/fixed.h"
#include "base/memory.h"

#include <stddef.h>

enum {
    /* No saved coordinate is further from the origin, so that distances between points cannot overflow. */
    FIELD_COORDINATE_LIMIT = FIXED(1 << 20)
};

typedef enum {
    FIELD_KIND_NUMBER,
    FIELD_KIND_TEXT,
    FIELD_KIND_RECORD,
    FIELD_KIND_BLOCK
} field_kind;

typedef struct field_table field_table;

typedef struct {
    uint32_t tag;
    field_kind kind;
    /* `size` is one item's. `count` is 0 for a lone value, and the length of an array otherwise. */
    size_t offset, size, count;
    /* A number outside these is refused. It is signed when `low` is negative, or when it is 64 bits wide. */
    int64_t low, high;
    const field_table *record;
    /* A block's own coding. One that comes out empty is left out, and `read` must use up one that is there. */
    void (*write)(byte_writer *block, const void *item);
    void (*read)(byte_reader *block, void *item);
    /* For a field that text can set: its key, and how its value is written. */
    const char *key;
    const struct value_notation *notation;
} field;

/* The fields are in ascending order of tag, from 1. */
struct field_table {
    const field *fields;
    size_t count, size;
};

#define MEMBER_OF(type, member) (((type *)0)->member)

#define FIELD_ONE(number, type, member)                                                                                \
    .tag = (number), .offset = offsetof(type, member), .size = sizeof MEMBER_OF(type, member)
#define FIELD_MANY(number, type, member)                                                                               \
    .tag = (number), .offset = offsetof(type, member), .size = sizeof MEMBER_OF(type, member)[0],                      \
    .count = COUNT_OF(MEMBER_OF(type, member))

/* clang-format off */
/* A number is any integer, enum or bool. */
#define FIELD_NUMBER(tag, type, member, least, most) {FIELD_ONE(tag, type, member), .low = (least), .high = (most)}
#define FIELD_NUMBERS(tag, type, member, least, most) {FIELD_MANY(tag, type, member), .low = (least), .high = (most)}
#define FIELD_TEXT(tag, type, member) {FIELD_ONE(tag, type, member), .kind = FIELD_KIND_TEXT}
#define FIELD_RECORD(tag, type, member, table) {FIELD_ONE(tag, type, member), .kind = FIELD_KIND_RECORD, .record = &(table)}
#define FIELD_RECORDS(tag, type, member, table) {FIELD_MANY(tag, type, member), .kind = FIELD_KIND_RECORD, .record = &(table)}
/* For lists and bulk arrays. The functions get the whole record, in which the fields of lower tags are read already. */
#define FIELD_BLOCK(number, writer, reader) {.tag = (number), .kind = FIELD_KIND_BLOCK, .write = (writer), .read = (reader)}
/* The same for functions that get one member. */
#define FIELD_BLOCK_OF(tag, type, member, writer, reader) {FIELD_ONE(tag, type, member), .kind = FIELD_KIND_BLOCK, .write = (writer), .read = (reader)}
/* The member is a byte_reader, which is left pointing into the bytes that were read. */
#define FIELD_BYTES(tag, type, member) FIELD_BLOCK_OF(tag, type, member, field_write_bytes, field_read_bytes)
#define FIELD_BOOL(tag, type, member) FIELD_NUMBER(tag, type, member, 0, 1)
#define FIELD_U32(tag, type, member) FIELD_NUMBER(tag, type, member, 0, UINT32_MAX)
#define FIELD_U64(tag, type, member) FIELD_NUMBER(tag, type, member, INT64_MIN, INT64_MAX)
#define FIELD_POINT(tag, type, member) FIELD_RECORD(tag, type, member, point_fields)
#define FIELD_TABLE(type, list) {list, COUNT_OF(list), sizeof(type)}
/* clang-format on */

extern const field_table point_fields;

void fields_write(byte_writer *writer, const field_table *table, const void *record);
/* Fills a zeroed record. Bad bytes, and a value out of bounds, fail the reader. */
void fields_read(byte_reader *reader, const field_table *table, void *record);

/* A list is a block of records, one after the other. */
void fields_write_list(byte_writer *block, const field_table *table, const void *records, size_t count);
/* The array is the caller's to free, even when the reader has failed. */
void *fields_read_list(byte_reader *block, const field_table *table, uint32_t most, uint32_t *count);
/* The same into a zeroed array with room for `most`. Returns the count. */
uint32_t fields_read_into(byte_reader *block, const field_table *table, void *records, uint32_t most);

void field_write_bytes(byte_writer *block, const void *item);
void field_read_bytes(byte_reader *block, void *item);

/* One item of a number field. */
int64_t field_get(const field *described, const void *record, size_t item);
void field_put(const field *described, void *record, size_t item, int64_t value);

#endif
