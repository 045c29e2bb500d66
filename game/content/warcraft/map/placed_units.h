/* war3mapUnits.doo: units, mines and start locations. */
#ifndef CONTENT_WARCRAFT_MAP_PLACED_UNITS_H
#define CONTENT_WARCRAFT_MAP_PLACED_UNITS_H

#include "content/rules.h"
#include "content/warcraft/map/info.h"
#include "content/warcraft/units/type_drafts.h"

/* The map must have its slots. The placements keep Warcraft III's types and items. */
bool placed_units_read(game_map *map, byte_reader reader, const map_info *info, byte_reader regions, uint32_t *mines,
                       reader_notes *notes, error_message *error);
/* Gives a stand-in to each type and item that the rules lack. */
void placed_units_substitute(game_map *map, const game_rules *rules, const type_drafts *drafts,
                             stand_in_list *stand_ins);

#endif
