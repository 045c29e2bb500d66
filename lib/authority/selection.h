/* Each player's selection: the gate, its upkeep, the panel and the active subgroup. */
#ifndef MUSTER_AUTHORITY_SELECTION_H
#define MUSTER_AUTHORITY_SELECTION_H

#include "authority/state.h"

enum {
    NO_CAP = INT32_MAX
};

/* X8: a request that was under way when a unit was replaced means the replacement. */
muster_id mst_heir_of(const muster_authority *authority, muster_id id);
/* X24: the transport that the unit is aboard, or else the unit itself. */
const unit *mst_outermost_carrier(const muster_authority *authority, const unit *subject);

/* The units may be the authority's `asked` list, but not one of the player's own. */
void mst_select(muster_authority *authority, player_state *player, muster_select_mode mode, muster_ids units,
                uint32_t cap);
void mst_regate_selection(muster_authority *authority, player_state *player);
void mst_trim_selection(muster_authority *authority, player_state *player, uint32_t count);
/* X25: gives an observer the selection and the subgroup of the player that it follows. */
void mst_follow_selection(muster_authority *authority, player_state *follower);
void mst_replace_in_selections(muster_authority *authority, const unit *replacement);
/* Makes the subgroup of a selected unit the active one. */
void mst_activate_subgroup(muster_authority *authority, player_state *player, muster_id member);
void mst_cycle_subgroup(muster_authority *authority, player_state *player, bool forwards);

/* S7: runs the gate again if anything that the selection depends on has changed. */
static inline void settle_selection(muster_authority *authority, player_state *player)
{
    if (has_player(authority->stale_selections | authority->inspecting, player->index))
        mst_regate_selection(authority, player);
}

#endif
