/* Counts, for each player and vertex, the viewers that see it. */
#ifndef SIM_FOG_VIEWERS_H
#define SIM_FOG_VIEWERS_H

#include "sim/fog/state.h"

/* Replaces a viewer, and changes only the counts that differ between its old sight and its new. */
void fog_replace_viewer(fog_map *fog, uint32_t slot, viewer_state viewer);
/* Whether casting every sight afresh gives the same counts. */
bool viewers_are_valid(const fog_map *fog);

#endif
