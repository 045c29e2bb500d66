/* war3map.doo: trees, scenery, bridges and obstacles. */
#ifndef CONTENT_WARCRAFT_MAP_DOODADS_H
#define CONTENT_WARCRAFT_MAP_DOODADS_H

#include "base/error.h"
#include "content/map.h"
#include "content/warcraft/map/destructible_types.h"

/* How a record of either .doo member begins. */
typedef struct {
    rawcode code;
    uint32_t variation;
    point at;
    angle facing;
} placed_object;

typedef struct {
    uint32_t version, subversion, count;
} placed_list;

bool placed_list_read(placed_list *list, byte_reader *reader, error_message *error);
placed_object placed_object_read(byte_reader *reader, bool has_skins);
void skip_item_sets(byte_reader *reader);

/* `stock_trees` counts those that the map has felled already too, but none of the map's own types. */
bool doodads_read(game_map *map, byte_reader reader, bool has_skins, const destructible_types *types,
                  uint32_t *stock_trees, error_message *error);

#endif
