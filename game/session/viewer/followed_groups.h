/* Shows the followed player's groups on the viewer's seat, under each digit that the viewer has not made their own. */
#ifndef SESSION_VIEWER_FOLLOWED_GROUPS_H
#define SESSION_VIEWER_FOLLOWED_GROUPS_H

#include "server/archive/stream_state.h"

/* Starts zeroed. */
typedef struct {
    /* The viewer has edited the group, and it stays theirs until it is empty. */
    bool own[COUNTED_GROUPS];
    /* Hashes of the player's group as it was last copied, and of what the seat made of that. An empty group has 0. */
    uint64_t copied[COUNTED_GROUPS], shown[COUNTED_GROUPS];
} followed_groups;

/* `followed` is NULL while all sides are shown. */
void followed_groups_update(followed_groups *groups, muster_seat *seat, const player_stream *followed);

#endif
