/* Finds a way round standing bodies by searching the spots near a walker, as far as a tick's budget goes. */
#ifndef SIM_MOVE_DETOUR_H
#define SIM_MOVE_DETOUR_H

#include "sim/move/state.h"

detour_map *detour_map_create(void);
void detour_map_destroy(detour_map *map);

void detours_serve(body_set *set, const slot_list *queue);

#endif
