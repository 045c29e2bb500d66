/* Turns what the player asks for into inputs for the journal. Each does nothing where the contract says so. */
#ifndef MUSTER_SEAT_INTENTS_H
#define MUSTER_SEAT_INTENTS_H

#include "seat/state.h"

/* Where an input points, if it does. */
typedef struct {
    uint32_t flags; /* REQUEST_POINTED and those that say more of it, or 0 */
    muster_target target;
    const order_payload *line; /* NULL for the host's payload */
} pointing;

static inline pointing pointing_at(muster_target target)
{
    return (pointing){.flags = REQUEST_POINTED, .target = target};
}

muster_result mst_pick(muster_seat *seat, muster_select_mode mode, muster_ids units, pointing where, input from);
muster_result mst_recall(muster_seat *seat, uint8_t number, muster_select_mode mode, input from);
muster_result mst_edit_group(muster_seat *seat, uint8_t number, uint8_t effects);
muster_result mst_ask_group_rule(muster_seat *seat, uint8_t number, part_kind kind, input from);
muster_result mst_use_view(muster_seat *seat, uint8_t number, entry_kind kind);
muster_result mst_send_text(muster_seat *seat, const char *text, pointing where, input from);
/* With no text, it gives a line to the aim that the last click fired. */
muster_result mst_send_order(muster_seat *seat, const char *text, pointing where, input from);
/* The unit that a frame with MUSTER_FRAME_TARGETS stands for. */
muster_target mst_frame_target(const muster_seat *seat, const stored_frame *frame);
muster_result mst_press_frame(muster_seat *seat, uint32_t layer, const stored_frame *frame, uint32_t flags, input from);
muster_result mst_press_hotkey(muster_seat *seat, uint32_t letter, pointing where, input from);
void mst_shift_released(muster_seat *seat);
muster_result mst_send_settings(muster_seat *seat, uint32_t trim, uint32_t input_ms);
/* X25: while an observer follows the player, the authority's copy of the groups is kept up to date. */
void mst_inform_followers(muster_seat *seat);

#endif
