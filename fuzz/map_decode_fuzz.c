/* The map that a client gets from a server: what decodes must encode, and decode again to the same bytes. */
#include "content/map.h"
#include "content/map_encoding.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_reader reader = reader_over(data, size);
    game_map map, again;
    if (!map_decode(&map, &reader))
        return 0;
    byte_writer first = {0}, second = {0};
    map_encode(&map, &first);
    reader = reader_of(&first);
    if (!map_decode(&again, &reader) || !reader_finished(&reader))
        abort();
    map_encode(&again, &second);
    if (first.size != second.size || memcmp(first.data, second.data, first.size) != 0)
        abort();
    writer_free(&first);
    writer_free(&second);
    map_free(&again);
    map_free(&map);
    return 0;
}
