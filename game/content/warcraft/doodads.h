/* war3map.doo: trees, scenery and path blockers. */
#ifndef CONTENT_WARCRAFT_DOODADS_H
#define CONTENT_WARCRAFT_DOODADS_H

#include "base/error.h"
#include "content/map.h"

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

/* `trees` counts those that the map has felled already too. */
bool doodads_read(game_map *map, byte_reader reader, bool has_skins, uint32_t *trees, error_message *error);

#endif
