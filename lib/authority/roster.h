/* The order of the panel and the Hero bar, and whose turn it is among the idle. */
#ifndef MUSTER_AUTHORITY_ROSTER_H
#define MUSTER_AUTHORITY_ROSTER_H

#include "authority/state.h"

static inline uint32_t roster_button(const hero_roster *roster, uint32_t index)
{
    return hero_button_number(index, roster->leading, roster->first_shared_button);
}

/* S6, with the Heroes in the order of this player's Hero bar. */
void mst_sort_panel(muster_authority *authority, const player_state *player, uint32_t *slots, uint32_t count);
void mst_renew_roster(muster_authority *authority, player_state *player);
/* The owners whose idle units the player cycles through. */
player_set mst_idle_owners(const muster_authority *authority, const player_state *player);
uint32_t mst_idle_count(const muster_authority *authority, const player_state *player);
const unit *mst_next_idle(const muster_authority *authority, const player_state *player, list_kind list);

static inline const hero_roster *roster_of(muster_authority *authority, player_state *player)
{
    if (has_player(authority->stale_rosters, player->index))
        mst_renew_roster(authority, player);
    return &player->roster;
}

#endif
