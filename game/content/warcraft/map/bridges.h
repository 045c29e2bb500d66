/* Lays Warcraft III's bridges, which its path map leaves out, as paved causeways at the level of their banks. */
#ifndef CONTENT_WARCRAFT_MAP_BRIDGES_H
#define CONTENT_WARCRAFT_MAP_BRIDGES_H

#include "content/map.h"

bool is_bridge(rawcode code);
/* The code must be a bridge's. */
void bridge_lay(game_map *map, rawcode code, point at);

#endif
