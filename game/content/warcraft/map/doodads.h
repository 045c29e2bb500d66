/* war3map.doo: trees, scenery, bridges and obstacles. */
#ifndef CONTENT_WARCRAFT_MAP_DOODADS_H
#define CONTENT_WARCRAFT_MAP_DOODADS_H

#include "base/error.h"
#include "content/map.h"
#include "content/warcraft/map/destructible_types.h"

/* `stock_trees` counts those that the map has felled already too, but none of the map's own types. */
bool doodads_read(game_map *map, byte_reader reader, bool has_skins, const destructible_types *types,
                  uint32_t *stock_trees, error_message *error);

#endif
