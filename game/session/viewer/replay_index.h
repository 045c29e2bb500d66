/* Reads a replay once, a piece in each frame, for the keyframes that seeks start from and the marks of its timeline. */
#ifndef SESSION_VIEWER_REPLAY_INDEX_H
#define SESSION_VIEWER_REPLAY_INDEX_H

#include "server/archive/stream_state.h"

/* The state before that chunk. The file has none, so that recording never sends a whole view again. */
typedef struct {
    uint32_t tick;
    size_t chunk;
    byte_writer packed;
} replay_keyframe;

typedef enum {
    TIMELINE_FIGHT,
    TIMELINE_HERO_DEATH
} timeline_mark_kind;

typedef struct {
    timeline_mark_kind kind;
    uint32_t from_tick, to_tick;
    /* The Hero and its owner, or how many of the players' units fell in the fight. */
    rawcode hero;
    uint8_t owner;
    uint32_t losses;
} timeline_mark;

typedef struct {
    const recording *tape;
    recording_cursor cursor;
    stream_state state;
    bool done;
    replay_keyframe *keyframes;
    size_t keyframe_count, keyframe_capacity;
    timeline_mark *marks;
    size_t mark_count, mark_capacity;
    /* The latest run of deaths, which is among the marks from `fight_place` - 1 once it has enough of them. */
    timeline_mark fight;
    size_t fight_place;
    /* The units whose deaths have been counted at that tick, of which there may be several snapshots. */
    uint32_t fallen_tick;
    uint32_t *fallen;
    size_t fallen_count, fallen_capacity;
} replay_index;

/* The recording must outlive it. */
void replay_index_begin(replay_index *index, const recording *tape);
void replay_index_free(replay_index *index);
/* Reads on through about that many bytes of messages. */
void replay_index_advance(replay_index *index, size_t bytes);
/* A seek to that tick would find the keyframe that it needs. */
bool replay_index_reaches(const replay_index *index, uint32_t tick);
/* The last keyframe at or before the tick, or NULL. */
const replay_keyframe *replay_index_find(const replay_index *index, uint32_t tick);
void replay_keyframe_restore(const replay_keyframe *frame, stream_state *state, recording_cursor *cursor);

#endif
