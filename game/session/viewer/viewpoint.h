/* Whose side of a recorded match is shown. */
#ifndef SESSION_VIEWER_VIEWPOINT_H
#define SESSION_VIEWER_VIEWPOINT_H

#include "server/archive/stream_state.h"

typedef struct {
    /* The one who is followed. With `all`, it is whose foes are marked, and whose resources show until a pick. */
    uint8_t player;
    bool all;
} viewpoint;

static inline bool viewpoint_shows(viewpoint side, uint8_t player)
{
    return side.all || side.player == player;
}

#endif
