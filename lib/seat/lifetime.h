/* The seat's creation, its frame, and the end of a connection or a map. */
#ifndef MUSTER_SEAT_LIFETIME_H
#define MUSTER_SEAT_LIFETIME_H

#include "seat/state.h"

/* Empties the groups and the bookmarks. */
void mst_seat_forget_map(muster_seat *seat);

#endif
