/* What else Warcraft III's path map leaves out: path blockers, walls, gates, rocks and crates. */
#ifndef CONTENT_WARCRAFT_MAP_OBSTACLES_H
#define CONTENT_WARCRAFT_MAP_OBSTACLES_H

#include "content/map.h"
#include "content/warcraft/map/destructible_types.h"
#include "content/warcraft/map/placed_object.h"

/* False, with nothing done, if the type is none of those. */
bool obstacle_place(game_map *map, destructible_type type, placed_object object);

#endif
