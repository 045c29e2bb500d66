/* A replay's clock and its place in the file. It says which entries are due, and nothing is simulated again. */
#ifndef SESSION_VIEWER_PLAYBACK_H
#define SESSION_VIEWER_PLAYBACK_H

#include "session/viewer/replay_index.h"

typedef struct {
    recording tape;
    replay_index index;
    recording_cursor cursor;
    uint32_t tick;
    /* In percent. */
    uint16_t speed;
    bool paused;
    /* A seek waits until the index has got as far as its goal. */
    bool seeking;
    uint32_t goal_tick;
    /* Time that no tick has used yet, in milliseconds times the speed. */
    uint64_t credit;
} playback;

/* Takes over a recording that is open. */
playback *playback_create(recording tape);
/* NULL is allowed. */
void playback_free(playback *replay);

/* Both keep within the limits. */
void playback_set_speed(playback *replay, uint32_t percent);
void playback_seek(playback *replay, uint32_t tick);

/* Reads ahead. True if a seek has ended, which has brought `state` to its goal. */
bool playback_work(playback *replay, stream_state *state);
void playback_pass_time(playback *replay, uint64_t elapsed_ms);
/* Moves on by one tick, if one is due. */
bool playback_step(playback *replay);
/* Gives the next entry that is not later than the present tick. It lasts until the next call. */
bool playback_next(playback *replay, recorded_message *entry);

static inline bool playback_is_at_end(const playback *replay)
{
    return replay->tick >= replay->tape.last_tick;
}

#endif
