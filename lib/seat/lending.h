/*
 * No input waits (S12), and a recall of thousands is a few bytes, because the authority has a copy of the groups.
 *
 * An edit sends nothing. If it is confirmed before the next request, the copy is simply out of date until a recall
 * needs it, and is then sent the difference. If it still waits for the answer that says what it took, it rides with the
 * next request, and the authority makes it in the copy with the selection of that answer. `lent_groups` is what the
 * copy holds, apart from such edits while they are in the journal.
 */
#ifndef MUSTER_SEAT_LENDING_H
#define MUSTER_SEAT_LENDING_H

#include "seat/state.h"

/* Makes sure of room in the uplink for whatever goes with a request for that many units. */
bool mst_make_room_to_lend(muster_seat *seat, uint32_t units);
/* Before a request: passes on the journal's latest edits, and brings those and the `needed` groups up to date. */
void mst_lend_groups(muster_seat *seat, group_mask needed);
/* The groups whose copies are out of date and have no edit on its way. */
group_mask mst_outdated_copies(muster_seat *seat);

#endif
