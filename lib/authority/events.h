/* What a request gives the host to do. */
#ifndef MUSTER_AUTHORITY_EVENTS_H
#define MUSTER_AUTHORITY_EVENTS_H

#include "authority/state.h"

/* K7 */
static inline bool is_gated(const player_state *player, const request *received)
{
    return player->cinematic || (received->head.flags & REQUEST_GATED);
}

void mst_raise_used(muster_authority *authority, const player_state *player, muster_control control);
void mst_raise_command(muster_authority *authority, const player_state *player, const char *text,
                       const request *received);
/* The same with the request's target. */
void mst_raise_order(muster_authority *authority, const player_state *player, const char *text,
                     const request *received);
/* The same for the command that the player has aimed. */
void mst_raise_aimed(muster_authority *authority, const player_state *player, const request *received);

#endif
