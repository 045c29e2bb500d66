/* Lays out the shortcut layer from generic frames: the Hero buttons, and then the idle-worker button (L1 to L3). */
#ifndef MUSTER_AUTHORITY_SHORTCUTS_H
#define MUSTER_AUTHORITY_SHORTCUTS_H

#include "authority/state.h"

/* Returns false, leaving the layer as it was, if there is no room. */
bool mst_lay_out_shortcuts(muster_authority *authority, player_state *player);

#endif
