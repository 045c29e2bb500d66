/* Varints, text, points and id lists in a fixed buffer. A reader remembers a failure, so one check serves. */
#ifndef MUSTER_BASE_WIRE_H
#define MUSTER_BASE_WIRE_H

#include "base/id_list.h"

enum {
    LONGEST_NUMBER = 10
};

/* `size` goes on counting past the capacity, which tells an export how much room it needs. */
typedef struct {
    uint8_t *data;
    size_t capacity, size;
} wire_writer;

typedef struct {
    const uint8_t *data;
    size_t size, at;
    bool failed;
} wire_reader;

void mst_put_long_number(wire_writer *writer, uint64_t number);
uint64_t mst_get_long_number(wire_reader *reader);

static inline void put_byte(wire_writer *writer, uint8_t byte)
{
    size_t at = writer->size++;
    if (at < writer->capacity)
        writer->data[at] = byte;
}

static inline void put_number(wire_writer *writer, uint64_t number)
{
    if (number >= 0x80)
        mst_put_long_number(writer, number);
    else
        put_byte(writer, (uint8_t)number);
}

/* Keeps small negative numbers short. */
static inline uint32_t fold_sign(int32_t value)
{
    return value < 0 ? ~((uint32_t)value << 1) : (uint32_t)value << 1;
}

static inline int32_t unfold_sign(uint32_t folded)
{
    return folded & 1 ? -(int32_t)(folded >> 1) - 1 : (int32_t)(folded >> 1);
}

/* A failure also uses the bytes up, so that every later read fails too. */
static inline bool require(wire_reader *reader, bool condition)
{
    if (!condition) {
        reader->failed = true;
        reader->at = reader->size;
    }
    return !reader->failed;
}

static inline bool has_more(const wire_reader *reader)
{
    return reader->at < reader->size;
}

static inline bool is_finished(const wire_reader *reader)
{
    return !reader->failed && reader->at == reader->size;
}

static inline uint64_t get_number(wire_reader *reader)
{
    return has_more(reader) && reader->data[reader->at] < 0x80 ? reader->data[reader->at++]
                                                               : mst_get_long_number(reader);
}

static inline uint32_t get_up_to(wire_reader *reader, uint32_t most)
{
    uint64_t number = get_number(reader);
    if (number <= most)
        return (uint32_t)number;
    require(reader, false);
    return 0;
}

static inline uint32_t get_u32(wire_reader *reader)
{
    return get_up_to(reader, UINT32_MAX);
}

static inline muster_id get_id(wire_reader *reader)
{
    muster_id id = get_number(reader);
    require(reader, id != 0);
    return id;
}

void mst_put_bytes(wire_writer *writer, const void *bytes, size_t size);
void mst_put_text(wire_writer *writer, const char *text);
void mst_put_ids(wire_writer *writer, const id_list *list);
void mst_put_point(wire_writer *writer, muster_point point);
void mst_put_target(wire_writer *writer, muster_target target);

void mst_get_bytes(wire_reader *reader, void *bytes, size_t size);
/* With no buffer it only checks the text against the capacity. */
void mst_get_text(wire_reader *reader, char *text, size_t capacity);
/* More than the list can hold is a failure. */
void mst_get_ids(wire_reader *reader, id_list *list);
muster_point mst_get_point(wire_reader *reader);
muster_target mst_get_target(wire_reader *reader);
bool mst_target_is_finite(muster_target target);

/* Exported state opens with a signature and a version. */
void mst_put_signature(wire_writer *writer, const char *signature, uint32_t version);
muster_result mst_get_signature(wire_reader *reader, const char *signature, uint32_t latest_version, uint32_t *version);

#endif
