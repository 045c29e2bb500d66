#include "base/wire.h"

#include <math.h>

_Static_assert(sizeof(float) == sizeof(uint32_t), "points travel as IEEE 754 single precision");

/* Ids are often hashes or handles with high bits set, so the first eight bytes of a number go as one word. */
#define GO_ON_BITS UINT64_C(0x8080808080808080)

static uint64_t spread_to_bytes(uint64_t bits)
{
    bits = (bits & UINT64_C(0x000000000fffffff)) | (bits & UINT64_C(0x00fffffff0000000)) << 4;
    bits = (bits & UINT64_C(0x00003fff00003fff)) | (bits & UINT64_C(0x0fffc0000fffc000)) << 2;
    return (bits & UINT64_C(0x007f007f007f007f)) | (bits & UINT64_C(0x3f803f803f803f80)) << 1;
}

static uint64_t gather_from_bytes(uint64_t word)
{
    word = (word & UINT64_C(0x007f007f007f007f)) | (word & UINT64_C(0x7f007f007f007f00)) >> 1;
    word = (word & UINT64_C(0x00003fff00003fff)) | (word & UINT64_C(0x3fff00003fff0000)) >> 2;
    return (word & UINT64_C(0x000000000fffffff)) | (word & UINT64_C(0x0fffffff00000000)) >> 4;
}

/* Compilers make one load or store of each of these two. */
static uint64_t load_word(const uint8_t bytes[8])
{
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 | (uint64_t)bytes[3] << 24 |
           (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static void store_word(uint8_t bytes[8], uint64_t word)
{
    const uint8_t parts[8] = {(uint8_t)word,         (uint8_t)(word >> 8),  (uint8_t)(word >> 16),
                              (uint8_t)(word >> 24), (uint8_t)(word >> 32), (uint8_t)(word >> 40),
                              (uint8_t)(word >> 48), (uint8_t)(word >> 56)};
    memcpy(bytes, parts, sizeof parts);
}

static inline size_t encode_number(uint8_t bytes[LONGEST_NUMBER], uint64_t number)
{
    if (number >> 56) {
        store_word(bytes, spread_to_bytes(number) | GO_ON_BITS);
        bytes[8] = (uint8_t)(number >> 56); /* The number's top bit is also the one that says to go on. */
        if (number >> 63)
            bytes[9] = 1;
        return 9 + (size_t)(number >> 63);
    }
    size_t size = 0;
    for (; number >= 0x80; number >>= 7)
        bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    return size;
}

void mst_put_long_number(wire_writer *writer, uint64_t number)
{
    if (writer->size + LONGEST_NUMBER <= writer->capacity) {
        writer->size += encode_number(writer->data + writer->size, number);
        return;
    }
    for (; number >= 0x80; number >>= 7)
        put_byte(writer, (uint8_t)(number | 0x80));
    put_byte(writer, (uint8_t)number);
}

/* For a number that stands too near the end to be read as a word. Nine bytes hold 63 bits, so it cannot overflow. */
static uint64_t get_last_number(wire_reader *reader)
{
    uint64_t number = 0;
    for (size_t at = reader->at, shift = 0; at < reader->size; at++, shift += 7) {
        number |= (reader->data[at] & UINT64_C(0x7f)) << shift;
        if (reader->data[at] < 0x80) {
            reader->at = at + 1;
            return number;
        }
    }
    require(reader, false);
    return 0;
}

uint64_t mst_get_long_number(wire_reader *reader)
{
    if (reader->size - reader->at < LONGEST_NUMBER)
        return get_last_number(reader);
    const uint8_t *bytes = reader->data + reader->at;
    if (bytes[1] < 0x80) {
        reader->at += 2;
        return (bytes[0] & 0x7fU) | (uint64_t)bytes[1] << 7;
    }
    uint64_t word = load_word(bytes);
    uint64_t ends = ~word & GO_ON_BITS;
    if (ends) {
        word &= ends ^ (ends - 1);
        reader->at += take_bit(&ends) / 8 + 1;
        return gather_from_bytes(word);
    }
    /* The ninth byte's top bit says to go on, and a tenth byte can only be the number's own top bit. */
    bool has_tenth = bytes[8] >= 0x80;
    reader->at += 9U + has_tenth;
    if (has_tenth && bytes[9] != 1) {
        require(reader, false);
        return 0;
    }
    return gather_from_bytes(word) | (uint64_t)bytes[8] << 56;
}

void mst_put_bytes(wire_writer *writer, const void *bytes, size_t size)
{
    if (size && writer->size + size <= writer->capacity)
        memcpy(writer->data + writer->size, bytes, size);
    writer->size += size;
}

void mst_put_text(wire_writer *writer, const char *text)
{
    size_t length = strlen(text);
    put_number(writer, length);
    mst_put_bytes(writer, text, length);
}

void mst_put_ids(wire_writer *writer, const id_list *list)
{
    put_number(writer, list->count);
    for (uint32_t i = 0; i < list->count; i++)
        put_number(writer, list->ids[i]);
}

static void put_float(wire_writer *writer, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    put_number(writer, bits);
}

void mst_put_point(wire_writer *writer, muster_point point)
{
    put_float(writer, point.x);
    put_float(writer, point.y);
}

void mst_put_target(wire_writer *writer, muster_target target)
{
    put_number(writer, target.unit);
    mst_put_point(writer, (muster_point){target.x, target.y});
}

void mst_get_bytes(wire_reader *reader, void *bytes, size_t size)
{
    if (size && require(reader, size <= reader->size - reader->at)) {
        memcpy(bytes, reader->data + reader->at, size);
        reader->at += size;
    }
}

void mst_get_text(wire_reader *reader, char *text, size_t capacity)
{
    size_t length = get_up_to(reader, (uint32_t)capacity - 1);
    if (!require(reader, length <= reader->size - reader->at) ||
        !require(reader, !memchr(reader->data + reader->at, 0, length)))
        length = 0;
    if (text) {
        if (length)
            memcpy(text, reader->data + reader->at, length);
        text[length] = '\0';
    }
    reader->at += length;
}

void mst_get_ids(wire_reader *reader, id_list *list)
{
    list->count = get_up_to(reader, list->capacity);
    for (uint32_t i = 0; i < list->count; i++)
        list->ids[i] = get_number(reader);
}

static float get_float(wire_reader *reader)
{
    uint32_t bits = get_u32(reader);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

bool mst_target_is_finite(muster_target target)
{
    return isfinite(target.x) && isfinite(target.y);
}

muster_point mst_get_point(wire_reader *reader)
{
    muster_point point = {.x = get_float(reader)};
    point.y = get_float(reader);
    require(reader, isfinite(point.x) && isfinite(point.y));
    return point;
}

muster_target mst_get_target(wire_reader *reader)
{
    muster_id unit = get_number(reader);
    muster_point point = mst_get_point(reader);
    return (muster_target){unit, point.x, point.y};
}

void mst_put_signature(wire_writer *writer, const char *signature, uint32_t version)
{
    mst_put_bytes(writer, signature, strlen(signature));
    put_number(writer, version);
}

muster_result mst_get_signature(wire_reader *reader, const char *signature, uint32_t latest_version, uint32_t *version)
{
    for (; *signature; signature++)
        require(reader, get_number(reader) == (uint64_t)*signature);
    *version = get_u32(reader);
    if (!require(reader, *version > 0))
        return MUSTER_BAD_MESSAGE;
    return *version > latest_version ? MUSTER_NEWER_VERSION : MUSTER_OK;
}
