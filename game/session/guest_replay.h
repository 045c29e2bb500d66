/* Records what a guest hears from another machine's server, as a replay with that one point of view. */
#ifndef SESSION_GUEST_REPLAY_H
#define SESSION_GUEST_REPLAY_H

#include "server/archive/recorder.h"

/* Starts zeroed, and makes at most one file until it is finished, whatever the server sends. */
typedef struct {
    bool begun, ended;
    uint8_t player;
    uint32_t tick;
    /* Blocks of what came before the first snapshot, which is the first to tell the time. */
    byte_writer early;
    replay_recorder *recorder;
} guest_replay;

/* Takes a sound message, which `view` already has. It fails only once, and then records no more. */
bool guest_replay_hear(guest_replay *replay, const char *user_folder, const world_view *view, byte_reader message,
                       error_message *error);
/* Writes the rest, and leaves it zeroed. */
bool guest_replay_finish(guest_replay *replay, error_message *error);

#endif
