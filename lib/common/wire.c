#include "common/wire.h"

#include <math.h>

_Static_assert(sizeof(float) == sizeof(uint32_t), "points travel as IEEE 754 single precision");

void mst_put_long_number(wire_writer *writer, uint64_t number)
{
    uint8_t spare[LONGEST_NUMBER];
    bool has_room = writer->size + LONGEST_NUMBER <= writer->capacity;
    uint8_t *bytes = has_room ? writer->data + writer->size : spare;
    size_t size = 0;
    for (; number >= 0x80; number >>= 7)
        bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    if (has_room)
        writer->size += size;
    else
        mst_put_bytes(writer, spare, size);
}

uint64_t mst_get_long_number(wire_reader *reader)
{
    size_t left = reader->size - reader->at;
    size_t most = left < LONGEST_NUMBER ? left : LONGEST_NUMBER;
    uint64_t number = 0;
    for (size_t size = 0; size < most; size++) {
        uint64_t byte = reader->data[reader->at + size];
        number |= (byte & 0x7f) << 7 * size;
        if (byte >= 0x80)
            continue;
        reader->at += size + 1;
        return require(reader, size + 1 < LONGEST_NUMBER || byte <= 1) ? number : 0;
    }
    require(reader, false);
    return 0;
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

void mst_put_target(wire_writer *writer, muster_target target)
{
    put_number(writer, target.unit);
    put_float(writer, target.x);
    put_float(writer, target.y);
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
    list->count = get_up_to(reader, MUSTER_MAX_SELECTION);
    for (uint32_t i = 0; i < list->count; i++)
        list->ids[i] = get_number(reader);
}

void mst_get_unit_ids(wire_reader *reader, id_list *list)
{
    mst_get_ids(reader, list);
    for (uint32_t i = 0; i < list->count; i++)
        require(reader, list->ids[i] && ids_find(list, list->ids[i]) == i);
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

muster_target mst_get_target(wire_reader *reader)
{
    muster_target target = {.unit = get_number(reader)};
    target.x = get_float(reader);
    target.y = get_float(reader);
    require(reader, mst_target_is_finite(target));
    return target;
}

void mst_put_signature(wire_writer *writer, const char *signature, uint32_t version)
{
    mst_put_bytes(writer, signature, strlen(signature));
    put_number(writer, version);
}

muster_result mst_get_signature(wire_reader *reader, const char *signature, uint32_t latest_version)
{
    for (; *signature; signature++)
        require(reader, get_number(reader) == (uint64_t)*signature);
    uint32_t version = get_u32(reader);
    if (!require(reader, version > 0))
        return MUSTER_BAD_MESSAGE;
    return version > latest_version ? MUSTER_NEWER_VERSION : MUSTER_OK;
}
