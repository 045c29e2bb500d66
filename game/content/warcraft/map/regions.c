#include "content/warcraft/map/regions.h"

#include "content/warcraft/formats/binary.h"

enum {
    VERSION = 5,
    LEAST_REGION_SIZE = 30,
    /* Far more than the editor is ever used for. It bounds the work for each gate. */
    MOST_SEARCHED_BYTES = 256 << 10
};

bool region_centre(byte_reader member, uint32_t number, point *centre)
{
    reader_require(&member, read_u32(&member) == VERSION);
    uint32_t count = read_record_count(&member, LEAST_REGION_SIZE);
    member.size = member.size < MOST_SEARCHED_BYTES ? member.size : MOST_SEARCHED_BYTES;
    for (; count && !member.failed; count--) {
        point south_west = read_point(&member), north_east = read_point(&member);
        skip_strings(&member, 1);
        if (read_u32(&member) == number && !member.failed) {
            *centre = (point){south_west.x / 2 + north_east.x / 2, south_west.y / 2 + north_east.y / 2};
            return true;
        }
        /* Its weather, sound and colour. */
        skip_words(&member, 1);
        skip_strings(&member, 1);
        skip_words(&member, 1);
    }
    return false;
}
