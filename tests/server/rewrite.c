#include "tests/server/rewrite.h"

#include "tests/base/testing.h"

#include <stdlib.h>

enum {
    UNKNOWN_NUMBER_KEY = 900 * 2,
    UNKNOWN_BLOCK_KEY = 901 * 2 + 1
};

typedef struct {
    enum {
        EDIT_ADD,
        EDIT_DROP,
        EDIT_REPLACE
    } kind;
    byte_reader block;
    size_t count;
} edit;

static void copy_records(byte_reader records, byte_writer *out, const char *path, edit *change);

static void copy_field(byte_reader *records, uint64_t key, byte_writer *out, const char *path, edit *change)
{
    char *rest = NULL;
    bool on_path = strtoull(path, &rest, 10) == key / 2;
    bool is_target = on_path && !*rest && change->kind != EDIT_ADD;
    byte_reader block = key & 1 ? read_block(records) : (byte_reader){0};
    int64_t number = key & 1 ? 0 : read_signed(records);
    change->count += is_target;
    if (is_target && change->kind == EDIT_DROP)
        return;
    write_varint(out, key);
    if (!(key & 1)) {
        write_signed(out, number);
    } else if (is_target) {
        write_block(out, change->block.data, change->block.size);
    } else if (on_path) {
        byte_writer inner = {0};
        copy_records(block, &inner, rest + (*rest == '.'), change);
        write_block(out, inner.data, inner.size);
        writer_free(&inner);
    } else {
        write_block(out, block.data, block.size);
    }
}

static void copy_records(byte_reader records, byte_writer *out, const char *path, edit *change)
{
    while (reader_left(&records)) {
        for (uint64_t key = read_varint(&records); key; key = read_varint(&records))
            copy_field(&records, key, out, path, change);
        if (!*path) {
            write_varint(out, UNKNOWN_NUMBER_KEY);
            write_signed(out, -123456789);
            write_varint(out, UNKNOWN_BLOCK_KEY);
            write_block(out, "\0\xff later", 8);
            change->count++;
        }
        write_u8(out, 0);
    }
    assert_true(reader_finished(&records));
}

static size_t apply(byte_writer *records, const char *path, edit change)
{
    byte_writer out = {0};
    copy_records(reader_of(records), &out, path, &change);
    writer_free(records);
    *records = out;
    return change.count;
}

size_t rewrite_add_unknown_fields(byte_writer *records, const char *path)
{
    return apply(records, path, (edit){.kind = EDIT_ADD});
}

size_t rewrite_drop(byte_writer *records, const char *path)
{
    return apply(records, path, (edit){.kind = EDIT_DROP});
}

size_t rewrite_replace(byte_writer *records, const char *path, byte_reader block)
{
    return apply(records, path, (edit){.kind = EDIT_REPLACE, .block = block});
}
