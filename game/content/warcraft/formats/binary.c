#include "content/warcraft/formats/binary.h"

#include <inttypes.h>
#include <string.h>

rawcode read_rawcode(byte_reader *reader)
{
    const uint8_t *bytes = read_bytes(reader, WORD_SIZE);
    return bytes ? RAWCODE(bytes[0], bytes[1], bytes[2], bytes[3]) : 0;
}

float read_float(byte_reader *reader)
{
    uint32_t bits = read_u32(reader);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

point read_point(byte_reader *reader)
{
    fixed x = fixed_from_real(read_float(reader));
    return (point){x, fixed_from_real(read_float(reader))};
}

const char *read_string(byte_reader *reader)
{
    size_t left = reader_left(reader);
    size_t length = left ? strnlen((const char *)reader->data + reader->at, left) : 0;
    const uint8_t *text = read_bytes(reader, length + 1);
    return text ? (const char *)text : "";
}

void skip_words(byte_reader *reader, size_t count)
{
    read_bytes(reader, count * WORD_SIZE);
}

void skip_strings(byte_reader *reader, size_t count)
{
    while (count--)
        read_string(reader);
}

uint32_t read_record_count(byte_reader *reader, size_t least_size)
{
    uint32_t count = read_u32(reader);
    return reader_require(reader, count <= reader_left(reader) / least_size) ? count : 0;
}

void skip_records(byte_reader *reader, size_t words)
{
    skip_words(reader, words * read_record_count(reader, words * WORD_SIZE));
}

bool expect_signature(byte_reader *reader, const char *signature, error_message *error)
{
    rawcode found = read_rawcode(reader);
    return expect_whole(reader, error) &&
           (found == rawcode_of(signature) || error_set(error, "it does not begin with \"%s\"", signature));
}

bool expect_version(byte_reader *reader, uint32_t oldest, uint32_t newest, uint32_t *version, error_message *error)
{
    *version = read_u32(reader);
    if (reader->failed || (*version >= oldest && *version <= newest))
        return expect_whole(reader, error);
    return error_set(error, "version %" PRIu32 " is too %s; Muster reads %" PRIu32 " to %" PRIu32, *version,
                     *version < oldest ? "old" : "new", oldest, newest);
}

bool expect_whole(const byte_reader *reader, error_message *error)
{
    return !reader->failed ||
           error_set(error, "it is truncated or damaged, at byte %zu of %zu", reader->at, reader->size);
}
