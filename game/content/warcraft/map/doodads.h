/* war3map.doo: trees, scenery, bridges and obstacles, and what they drop. */
#ifndef CONTENT_WARCRAFT_MAP_DOODADS_H
#define CONTENT_WARCRAFT_MAP_DOODADS_H

#include "base/error.h"
#include "content/map.h"
#include "content/warcraft/map/destructible_types.h"
#include "content/warcraft/map/info.h"

typedef struct {
    /* It counts those that the map has felled already too, but none of the map's own types. */
    uint32_t stock_trees;
    uint32_t damaged_tables;
} doodad_census;

bool doodads_read(game_map *map, byte_reader reader, const map_info *info, const destructible_types *types,
                  doodad_census *census, error_message *error);

#endif
