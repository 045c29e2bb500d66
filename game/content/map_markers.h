/* What a melee map makes known to everyone from the start: where its mines and its camps are. */
#ifndef CONTENT_MAP_MARKERS_H
#define CONTENT_MAP_MARKERS_H

#include "content/map.h"
#include "content/rules.h"

/* The creeps of a camp stand within this distance of its middle. */
static const fixed camp_radius = FIXED(5 * TILE_SIZE);

/* Fills in the markers from the placements. A map that is no melee gets none. */
void map_mark_places(game_map *map, const game_rules *rules);
/* Where a camera begins: between the start and its mine, or on the start if it has none. */
point map_opening_view(const game_map *map, point start);

#endif
