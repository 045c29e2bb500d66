#include "server/archive/stream_state.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/archive/view_delta.h"
#include "server/report/facts.h"
#include "ui/style.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void free_stream(player_stream *stream)
{
    if (!stream)
        return;
    feed_free(&stream->feed);
    muster_seat_destroy(stream->seat);
    free(stream);
}

void stream_state_clear(stream_state *state)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        free_stream(state->players[player]);
        free_stream(state->spares[player]);
    }
    *state = (stream_state){.description = state->description};
}

static void put_aside(stream_state *state, size_t player, player_stream *stream)
{
    assert(!state->spares[player]);
    feed_free(&stream->feed);
    muster_seat_disconnect(stream->seat);
    *stream = (player_stream){.seat = stream->seat, .max_selection = stream->max_selection};
    state->spares[player] = stream;
    state->players[player] = NULL;
}

void stream_state_rewind(stream_state *state)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        if (state->players[player])
            put_aside(state, player, state->players[player]);
    state->tick = 0;
}

static void create_seat(player_stream *stream, uint32_t max_selection)
{
    stream->max_selection = max_selection;
    stream->seat = facts_create_listening_seat(max_selection);
    muster_seat_set_window(stream->seat, CANVAS_WIDTH * STREAM_PIXELS_PER_UNIT / CANVAS_UNITS,
                           CANVAS_HEIGHT * STREAM_PIXELS_PER_UNIT / CANVAS_UNITS);
}

static player_stream *take_empty_stream(stream_state *state, size_t player)
{
    player_stream *stream = state->spares[player];
    state->spares[player] = NULL;
    if (stream)
        return stream;
    stream = memory_allocate(1, sizeof *stream);
    create_seat(stream, MUSTER_MAX_SELECTION);
    return stream;
}

static byte_writer recap_of(const muster_seat *seat)
{
    size_t size = muster_seat_recap(seat, NULL, 0);
    byte_writer recap = {memory_allocate(size, 1), size, size};
    muster_seat_recap(seat, recap.data, size);
    return recap;
}

/* A seat for the largest selections takes tens of megabytes, which few matches need. */
static void enlarge_seat(player_stream *stream)
{
    byte_writer recap = recap_of(stream->seat);
    muster_seat_destroy(stream->seat);
    create_seat(stream, (uint32_t)min_i32((int32_t)stream->max_selection * 8, MOST_SELECTED));
    muster_seat_receive(stream->seat, recap.data, recap.size);
    writer_free(&recap);
}

/* A player who rejoins begins again, and keeps their groups and usage. Their score is sent again. */
static bool begin(stream_state *state, const recorded_message *entry, server_message *message)
{
    player_stream *known = state->players[entry->player];
    player_stream *stream = known ? known : take_empty_stream(state, entry->player);
    stream->feed.description.size = 0;
    write_bytes(&stream->feed.description, state->description->data, state->description->size);
    bool begun = feed_receive(&stream->feed, entry->message, message);
    stream->has_score &= !begun;
    if (begun)
        state->players[entry->player] = stream;
    else if (!known)
        put_aside(state, entry->player, stream);
    return begun;
}

static bool take_controls(player_stream *stream, byte_reader controls)
{
    muster_result result;
    while ((result = muster_seat_receive(stream->seat, controls.data, controls.size)) == MUSTER_FULL &&
           stream->max_selection < MOST_SELECTED)
        enlarge_seat(stream);
    bool sound = result == MUSTER_OK;
    for (muster_event event; muster_seat_poll(stream->seat, &event) || muster_seat_send(stream->seat).size > 0;)
        continue;
    stream->seat_version += sound;
    return sound;
}

static void take_activity(player_stream *stream, const seat_activity *activity)
{
    if (activity->kind == SEAT_CAMERA) {
        stream->has_camera = true;
        stream->camera = activity->at;
    } else if (activity->kind == SEAT_MEMBERS && activity->number < COUNTED_GROUPS) {
        stream->groups[activity->number] = *activity;
    }
}

bool stream_state_take(stream_state *state, const recorded_message *entry, server_message *message)
{
    assert(entry->player < PLAYER_SLOTS);
    player_stream *stream = state->players[entry->player];
    uint8_t kind = entry->message.size > 0 ? entry->message.data[0] : 0;
    state->tick = entry->tick > state->tick ? entry->tick : state->tick;
    if (kind == SERVER_BEGIN)
        return begin(state, entry, message);
    if (!stream || kind == SERVER_LOADING || !feed_receive(&stream->feed, entry->message, message))
        return false;
    if (kind == SERVER_ACTIVITY)
        take_activity(stream, &message->activity);
    if (kind == SERVER_PRODUCTION)
        stream->production = message->production;
    if (kind == SERVER_USAGE)
        stream->controls = message->usage;
    if (kind == SERVER_SCORE)
        stream->score = message->score;
    stream->has_controls |= kind == SERVER_USAGE;
    stream->has_score |= kind == SERVER_SCORE;
    return kind != SERVER_CONTROLS || take_controls(stream, message->controls);
}

void stream_state_take_all(stream_state *state, byte_reader entries)
{
    server_message message;
    for (recorded_message entry; recorded_message_read(&entries, &entry);)
        stream_state_take(state, &entry, &message);
}

typedef struct {
    byte_writer *entries;
    recorded_message entry;
    byte_writer message;
} keyframe;

static void add_written(keyframe *frame)
{
    frame->entry.message = reader_of(&frame->message);
    fields_write(frame->entries, &recorded_message_fields, &frame->entry);
}

static void add(keyframe *frame, const server_message *message)
{
    server_message_write(&frame->message, message);
    add_written(frame);
}

static void add_stream(keyframe *frame, const player_stream *stream)
{
    const world_view *view = &stream->feed.view;
    add(frame, &(server_message){.kind = SERVER_BEGIN, .begin = {.epoch = view->epoch, .player = view->player}});
    view_delta_write(&frame->message, NULL, view, NULL, 0);
    add_written(frame);

    byte_writer recap = recap_of(stream->seat);
    add(frame, &(server_message){.kind = SERVER_CONTROLS, .controls = reader_of(&recap)});
    writer_free(&recap);

    if (stream->has_camera)
        add(frame, &(server_message){.kind = SERVER_ACTIVITY, .activity = {.kind = SEAT_CAMERA, .at = stream->camera}});
    for (size_t digit = 0; digit < COUNTED_GROUPS; digit++)
        if (stream->groups[digit].member_count > 0)
            add(frame, &(server_message){.kind = SERVER_ACTIVITY, .activity = stream->groups[digit]});
    if (stream->has_controls)
        add(frame, &(server_message){.kind = SERVER_USAGE, .usage = stream->controls});
    add(frame, &(server_message){.kind = SERVER_PRODUCTION, .production = stream->production});
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        if (view->figures[player].present)
            add(frame, &(server_message){.kind = SERVER_FIGURES, .figures = view->figures[player]});
    if (stream->has_score)
        add(frame, &(server_message){.kind = SERVER_SCORE, .score = stream->score});
}

void stream_state_write(const stream_state *state, byte_writer *entries)
{
    keyframe frame = {.entries = entries, .entry.tick = state->tick};
    for (; frame.entry.player < PLAYER_SLOTS; frame.entry.player++)
        if (state->players[frame.entry.player])
            add_stream(&frame, state->players[frame.entry.player]);
    writer_free(&frame.message);
}

uint32_t stream_state_players(const stream_state *state)
{
    uint32_t players = 0;
    for (uint32_t player = 0; player < PLAYER_SLOTS; player++)
        players |= (uint32_t)(state->players[player] != NULL) << player;
    return players;
}

size_t stream_hud(const player_stream *stream, muster_item *items, size_t capacity)
{
    size_t count = muster_seat_draw(stream->seat, items, capacity);
    return count < capacity ? count : capacity;
}

bool stream_item_is_idle_button(const muster_item *item)
{
    return strcmp(item->layer, "shortcuts") == 0 && text_begins(item->frame.command, "idleworker");
}
