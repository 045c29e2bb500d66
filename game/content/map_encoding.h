/* A map as bytes, for clients, saves and replays. */
#ifndef MAP_ENCODING_H
#define MAP_ENCODING_H

#include "base/bytes.h"
#include "content/map.h"

/* What a client may have: everything but the placements. */
void map_encode(const game_map *map, byte_writer *writer);
/* Checks every value. On failure the reader has failed and the map is zeroed. */
bool map_decode(game_map *map, byte_reader *reader);

#endif
