#include "content/warcraft/formats/object_data.h"

#include "base/text.h"
#include "content/warcraft/formats/binary.h"

#include <inttypes.h>

enum {
    OLDEST_VERSION = 1,
    WITH_SETS = 3,
    LEAST_OBJECT_SIZE = 12,
    LEAST_FIELD_SIZE = 13,
    NUMBER_SIZE = 32
};

typedef enum {
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_BOUNDED_REAL,
    VALUE_STRING
} value_kind;

typedef struct {
    object_sink sink;
    uint32_t version;
} object_source;

/* Not through printf, whose decimal point follows the locale. */
static void format_real(char *text, size_t capacity, float value)
{
    const int64_t parts = 10000;
    int64_t scaled = (int64_t)fixed_from_real(value) * parts / FIXED_ONE, size = scaled < 0 ? -scaled : scaled;
    text_format(text, capacity, "%s%" PRId64 ".%04" PRId64, scaled < 0 ? "-" : "", size / parts, size % parts);
}

static void read_field(const object_source *source, byte_reader *reader)
{
    rawcode id = read_rawcode(reader);
    uint32_t kind = read_u32(reader);
    char number[NUMBER_SIZE] = "";
    const char *text = number;
    if (kind == VALUE_INTEGER)
        text_format(number, sizeof number, "%" PRId32, (int32_t)read_u32(reader));
    else if (kind == VALUE_REAL || kind == VALUE_BOUNDED_REAL)
        format_real(number, sizeof number, read_float(reader));
    else if (reader_require(reader, kind == VALUE_STRING))
        text = read_string(reader);
    /* Zero, the old code or the new one, as the tool that wrote it saw fit. */
    skip_words(reader, 1);
    source->sink.set_field(source->sink.context, id, text);
}

static bool read_object(const object_source *source, byte_reader *reader, error_message *error)
{
    rawcode base = read_rawcode(reader), code = read_rawcode(reader);
    code = code ? code : base;
    if (!reader_require(reader, base && rawcode_of(rawcode_name(code).text) == code))
        return expect_whole(reader, error);
    if (!source->sink.begin_type(source->sink.context, code, base, error))
        return false;
    bool has_sets = source->version >= WITH_SETS;
    uint32_t sets = has_sets ? read_record_count(reader, 2 * (size_t)WORD_SIZE) : 1;
    for (; sets && !reader->failed; sets--) {
        skip_words(reader, has_sets);
        for (uint32_t left = read_record_count(reader, LEAST_FIELD_SIZE); left && !reader->failed; left--)
            read_field(source, reader);
    }
    return expect_whole(reader, error);
}

bool object_data_read(object_sink sink, byte_reader reader, error_message *error)
{
    object_source source = {sink, 0};
    if (!expect_version(&reader, OLDEST_VERSION, WITH_SETS, &source.version, error))
        return false;
    /* The changed types, then the new ones. */
    for (int table = 0; table < 2; table++) {
        for (uint32_t left = read_record_count(&reader, LEAST_OBJECT_SIZE); left; left--) {
            if (!read_object(&source, &reader, error))
                return false;
        }
    }
    return expect_whole(&reader, error);
}
