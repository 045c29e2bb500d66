/* war3map.w3e and war3map.wpm: the ground, cliffs and water, and where units may walk and build. */
#ifndef CONTENT_WARCRAFT_MAP_TERRAIN_H
#define CONTENT_WARCRAFT_MAP_TERRAIN_H

#include "base/error.h"
#include "content/map.h"

/* Creates the map, with path cells that follow from its terrain. On failure the map may still need freeing. */
bool terrain_read(game_map *map, byte_reader reader, error_message *error);
/* Replaces the path cells, and makes ramps and water agree with them. */
bool terrain_read_paths(game_map *map, byte_reader reader, error_message *error);

#endif
