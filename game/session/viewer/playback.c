#include "session/viewer/playback.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    TICK_CREDIT = TICK_MS * NORMAL_SPEED,
    LONGEST_STEP_MS = 500,
    /* How much the index reads in one frame: a little while the replay plays, and much while a seek waits for it. */
    IDLE_READING_BYTES = 24 << 10,
    SEEK_READING_BYTES = 512 << 10
};

playback *playback_create(recording tape)
{
    playback *replay = memory_allocate(1, sizeof *replay);
    replay->tape = tape;
    replay->speed = NORMAL_SPEED;
    replay->tick = tape.first_tick;
    replay_index_begin(&replay->index, &replay->tape);
    return replay;
}

void playback_free(playback *replay)
{
    if (!replay)
        return;
    replay_index_free(&replay->index);
    recording_free(&replay->tape);
    writer_free(&replay->cursor.content);
    free(replay);
}

static uint32_t clamp(uint32_t value, uint32_t least, uint32_t most)
{
    return value < least ? least : value < most ? value : most;
}

void playback_set_speed(playback *replay, uint32_t percent)
{
    replay->speed = (uint16_t)clamp(percent, SLOWEST_SPEED, FASTEST_SPEED);
}

void playback_seek(playback *replay, uint32_t tick)
{
    replay->seeking = true;
    replay->goal_tick = clamp(tick, replay->tape.first_tick, replay->tape.last_tick);
}

bool playback_work(playback *replay, stream_state *state)
{
    replay_index *index = &replay->index;
    if (!replay->seeking || !replay_index_reaches(index, replay->goal_tick))
        replay_index_advance(index, replay->seeking ? SEEK_READING_BYTES : IDLE_READING_BYTES);
    if (!replay->seeking || !replay_index_reaches(index, replay->goal_tick))
        return false;
    const replay_keyframe *frame = replay_index_find(index, replay->goal_tick);
    if (replay->goal_tick < replay->tick || (frame && frame->tick > replay->tick))
        replay_keyframe_restore(frame, state, &replay->cursor);
    replay->tick = replay->goal_tick;
    replay->seeking = false;
    replay->credit = 0;
    server_message message;
    for (recorded_message entry; playback_next(replay, &entry);)
        stream_state_take(state, &entry, &message);
    return true;
}

void playback_pass_time(playback *replay, uint64_t elapsed_ms)
{
    if (!replay->paused && !replay->seeking && !playback_is_at_end(replay))
        replay->credit += (elapsed_ms < LONGEST_STEP_MS ? elapsed_ms : LONGEST_STEP_MS) * replay->speed;
}

bool playback_step(playback *replay)
{
    if (replay->credit < TICK_CREDIT || playback_is_at_end(replay))
        return false;
    replay->credit -= TICK_CREDIT;
    replay->tick++;
    return true;
}

bool playback_next(playback *replay, recorded_message *entry)
{
    if (!recording_peek(&replay->tape, &replay->cursor, entry) || entry->tick > replay->tick)
        return false;
    recording_pass(&replay->cursor);
    return true;
}
