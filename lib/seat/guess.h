/* Replays the journal over the confirmed state with guessed answers. Only what the player sees depends on it. */
#ifndef MUSTER_SEAT_GUESS_H
#define MUSTER_SEAT_GUESS_H

#include "common/gate.h"
#include "seat/state.h"

verdict mst_guess_verdict(const muster_seat *seat, muster_id unit);
/* The gate as the seat expects the authority to apply it. */
gate mst_guessed_gate(const muster_seat *seat, uint32_t limit, uint32_t cap);
/* Whom a recall of the group is expected to ask for, with transports in the place of passengers (X24). */
muster_ids mst_guess_recalled(muster_seat *seat, const group *recalled);
/* The authority's button that the request presses, as far as the layers that have arrived can tell. */
const stored_frame *mst_guess_button(const muster_seat *seat, const request_head *head, const char *text);
/* Brings `shown` up to date. */
void mst_guess(muster_seat *seat);

#endif
