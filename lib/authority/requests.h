/* Carries out what a seat asks for. */
#ifndef MUSTER_AUTHORITY_REQUESTS_H
#define MUSTER_AUTHORITY_REQUESTS_H

#include "authority/state.h"

/* The player's answer is open. */
void mst_apply_request(muster_authority *authority, player_state *player, const request *received);
/* The player's copy of these groups has changed, which its followers must hear. */
void mst_groups_changed(muster_authority *authority, const player_state *player, group_mask groups);

#endif
