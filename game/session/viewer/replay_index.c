#include "session/viewer/replay_index.h"

#include "base/memory.h"
#include "base/sorted.h"

#include <assert.h>
#include <stdlib.h>

enum {
    KEYFRAME_TICKS = 20 * TICKS_PER_SECOND,
    /* A fight is at least so many deaths, each soon after the last. Its mark begins a little before the first. */
    FIGHT_LEAST_LOSSES = 3,
    FIGHT_LULL_TICKS = 12 * TICKS_PER_SECOND,
    FIGHT_LEAD_TICKS = 5 * TICKS_PER_SECOND,
    /* What an entry costs beyond its bytes, since even an empty snapshot moves every unit. */
    ENTRY_BYTES = 64
};

void replay_index_begin(replay_index *index, const recording *tape)
{
    *index = (replay_index){.tape = tape, .state.description = &tape->description};
}

void replay_index_free(replay_index *index)
{
    for (size_t i = 0; i < index->keyframe_count; i++)
        writer_free(&index->keyframes[i].packed);
    free(index->keyframes);
    free(index->marks);
    free(index->fallen);
    writer_free(&index->cursor.content);
    stream_state_clear(&index->state);
}

static size_t add_mark(replay_index *index, timeline_mark mark)
{
    index->marks = memory_grow(index->marks, &index->mark_capacity, index->mark_count + 1, sizeof mark);
    index->marks[index->mark_count] = mark;
    return ++index->mark_count;
}

static void note_loss(replay_index *index, uint32_t tick)
{
    timeline_mark *fight = &index->fight;
    if (fight->losses == 0 || tick - fight->to_tick > FIGHT_LULL_TICKS) {
        *fight =
            (timeline_mark){.kind = TIMELINE_FIGHT, .from_tick = tick > FIGHT_LEAD_TICKS ? tick - FIGHT_LEAD_TICKS : 0};
        index->fight_place = 0;
    }
    fight->to_tick = tick;
    fight->losses++;
    if (index->fight_place)
        index->marks[index->fight_place - 1] = *fight;
    else if (fight->losses >= FIGHT_LEAST_LOSSES)
        index->fight_place = add_mark(index, *fight);
}

static bool is_news(replay_index *index, uint32_t unit, uint32_t tick)
{
    if (tick != index->fallen_tick)
        index->fallen_count = 0;
    index->fallen_tick = tick;
    size_t place = sorted_first_from(index->fallen, index->fallen_count, sizeof unit, 0, unit);
    if (place < index->fallen_count && index->fallen[place] == unit)
        return false;
    index->fallen = memory_grow(index->fallen, &index->fallen_capacity, index->fallen_count + 1, sizeof unit);
    memmove(index->fallen + place + 1, index->fallen + place, (index->fallen_count++ - place) * sizeof unit);
    index->fallen[place] = unit;
    return true;
}

/* A unit that fell alone in the fog is told of by no event, so this looks at the units themselves. */
static void note_deaths(replay_index *index, const world_view *view)
{
    uint32_t tick = index->state.tick;
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        if (!(unit->flags & VIEW_DEAD) || !unit->hit_tick || unit->hit_tick != view->tick ||
            unit->owner >= PLAYER_SLOTS)
            continue;
        const unit_type *type = rules_type(&view->rules, unit->type);
        if (!type || type->classes & CLASS_SUMMONED || !is_news(index, unit->id, tick))
            continue;
        note_loss(index, tick);
        if (type_is_hero(type))
            add_mark(index, (timeline_mark){TIMELINE_HERO_DEATH, tick, tick, type->code, unit->owner, 1});
    }
}

static void keep_keyframe(replay_index *index, size_t chunk)
{
    const replay_keyframe *last = index->keyframe_count ? &index->keyframes[index->keyframe_count - 1] : NULL;
    if (index->state.tick < (last ? last->tick : index->tape->first_tick) + KEYFRAME_TICKS)
        return;
    byte_writer entries = {0};
    stream_state_write(&index->state, &entries);
    replay_keyframe frame = {.tick = index->state.tick, .chunk = chunk};
    if (entries.size <= CHUNK_MOST_BYTES) {
        archive_add(&frame.packed, frame.tick, &entries);
        index->keyframes =
            memory_grow(index->keyframes, &index->keyframe_capacity, index->keyframe_count + 1, sizeof frame);
        index->keyframes[index->keyframe_count++] = frame;
    }
    writer_free(&entries);
}

void replay_index_advance(replay_index *index, size_t bytes)
{
    recording_cursor *cursor = &index->cursor;
    for (size_t read = 0; read < bytes && !index->done;) {
        if (reader_finished(&cursor->rest))
            keep_keyframe(index, cursor->chunks_opened);
        recorded_message next;
        server_message message;
        index->done = !recording_peek(index->tape, cursor, &next);
        if (index->done)
            break;
        if (stream_state_take(&index->state, &next, &message) && message.kind == SERVER_SNAPSHOT)
            note_deaths(index, &index->state.players[next.player]->feed.view);
        read += next.message.size + ENTRY_BYTES;
        recording_pass(cursor);
    }
    if (index->done)
        stream_state_clear(&index->state);
}

bool replay_index_reaches(const replay_index *index, uint32_t tick)
{
    return index->done ||
           tick < (index->state.tick > index->tape->first_tick ? index->state.tick : index->tape->first_tick) +
                      KEYFRAME_TICKS;
}

const replay_keyframe *replay_index_find(const replay_index *index, uint32_t tick)
{
    size_t later = SORTED_FIRST_FROM(replay_keyframe, tick, index->keyframes, index->keyframe_count, tick + 1);
    return later > 0 ? &index->keyframes[later - 1] : NULL;
}

void replay_keyframe_restore(const replay_keyframe *frame, stream_state *state, recording_cursor *cursor)
{
    stream_state_rewind(state);
    recording_go_to(cursor, frame ? frame->chunk : 0);
    if (!frame)
        return;
    byte_reader packed = reader_of(&frame->packed);
    byte_writer entries = {0};
    archive_chunk chunk;
    bool sound = archive_next(&packed, &chunk) == CHUNK_FOUND && archive_unpack(&chunk, &entries);
    assert(sound);
    (void)sound;
    stream_state_take_all(state, reader_of(&entries));
    writer_free(&entries);
}
