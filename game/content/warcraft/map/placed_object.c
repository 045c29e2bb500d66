#include "content/warcraft/map/placed_object.h"

#include "content/warcraft/formats/binary.h"

#include <math.h>

enum {
    OLDEST_VERSION = 7,
    LEAST_RECORD_SIZE = 42
};

bool placed_list_read(placed_list *list, byte_reader *reader, error_message *error)
{
    if (!expect_signature(reader, "W3do", error) ||
        !expect_version(reader, OLDEST_VERSION, PLACED_WITH_ITEMS, &list->version, error))
        return false;
    list->subversion = read_u32(reader);
    list->count = read_record_count(reader, LEAST_RECORD_SIZE);
    return expect_whole(reader, error);
}

placed_object placed_object_read(byte_reader *reader, bool has_skins)
{
    placed_object object = {.code = read_rawcode(reader)};
    object.variation = read_u32(reader);
    object.at = read_point(reader);
    skip_words(reader, 1);
    double turns = read_float(reader) / (2 * M_PI);
    object.facing = isfinite(turns) ? (angle)(lround(fmod(turns, 1) * (double)FULL_TURN) & (FULL_TURN - 1)) : 0;
    skip_words(reader, has_skins ? 4 : 3);
    read_u8(reader);
    return object;
}
