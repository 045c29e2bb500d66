/* Moves each input through the journal: sent at once, answered, confirmed. */
#ifndef MUSTER_SEAT_FLOW_H
#define MUSTER_SEAT_FLOW_H

#include "seat/state.h"

/* An input, with all that goes into its entry and its request. */
typedef struct {
    journal_entry entry;
    uint32_t input_ms;
    muster_ids units;
    const char *text;
    muster_target target; /* also the place of a view being saved */
    const order_payload *payload;
    muster_id fallback;
    group_mask lends; /* the groups that the authority needs for it */
} submission;

/* Gives MUSTER_FULL, and changes nothing, if there is no room for it. */
muster_result mst_submit(muster_seat *seat, const submission *submitted);
void mst_confirm_answer(muster_seat *seat, uint32_t message, bool selected);
/* No answer will come, so the groups and bookmarks that the player was shown become the confirmed ones. */
void mst_abandon_journal(muster_seat *seat);

#endif
