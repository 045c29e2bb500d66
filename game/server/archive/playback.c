#include "server/archive/playback.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "protocol/messages.h"
#include "server/archive/recording.h"
#include "server/archive/view_delta.h"

#include <stdlib.h>

enum {
    TICK_CREDIT = TICK_MS * NORMAL_SPEED,
    LONGEST_STEP_MS = 500,
    KEYFRAME_TICKS = 30 * TICKS_PER_SECOND
};

/* A player's view before that many of their messages. Keyframes are made on the way, so recording pays for none. */
typedef struct {
    uint32_t tick;
    size_t messages;
    byte_writer snapshot;
} keyframe;

typedef struct {
    keyframe *frames;
    size_t count, capacity;
} keyframe_list;

struct playback {
    net_link link;
    recording tape;
    recording_cursor cursor;
    /* How many of the watched player's messages the cursor has passed. */
    size_t messages;
    keyframe_list keyframes[PLAYER_SLOTS];
    /* What the client has. Every message goes through it first, so the client gets no malformed one. */
    server_feed feed;
    match_beginning beginning;

    playback_status status;
    bool clock_started;
    uint64_t now_ms, credit;

    /* Blocks that the client has yet to take from `taken` on, the one that it took last, and room to write one. */
    byte_writer queue, current, scratch;
    size_t taken;
};

static bool feed(playback *viewer, byte_reader bytes)
{
    server_message message;
    bool sound = feed_receive(&viewer->feed, bytes, &message);
    if (sound && message.kind == SERVER_BEGIN)
        viewer->beginning = message.begin;
    return sound;
}

static bool enqueue(playback *viewer, byte_reader bytes)
{
    write_block(&viewer->queue, bytes.data, bytes.size);
    return true;
}

/* Gives the description and then the beginning, which together empty a view. */
static bool begin(playback *viewer, byte_reader beginning, bool (*give)(playback *, byte_reader))
{
    const byte_writer *description = &viewer->tape.description;
    for (size_t offset = 0; offset < description->size;) {
        offset = description_piece_write(&viewer->scratch, description, offset);
        give(viewer, reader_of(&viewer->scratch));
    }
    return give(viewer, beginning);
}

static bool begin_again(playback *viewer, bool (*give)(playback *, byte_reader))
{
    byte_writer beginning = {0};
    server_message_write(&beginning, &(server_message){.kind = SERVER_BEGIN, .begin = viewer->beginning});
    bool begun = begin(viewer, reader_of(&beginning), give);
    writer_free(&beginning);
    return begun;
}

static bool is_at_end(const playback *viewer)
{
    return viewer->status.tick >= viewer->status.last_tick;
}

/* The client animates by the status, so it must have the viewer's pause and speed in place of the recorded ones. */
static void show_pace(playback *viewer)
{
    if (!viewer->feed.view.active)
        return; /* The watched player's beginning is damaged, so there is no status to show. */
    world_view paced = viewer->feed.view;
    paced.status.paused = viewer->status.paused || is_at_end(viewer);
    paced.status.speed = viewer->status.speed;
    view_delta_write(&viewer->scratch, &viewer->feed.view, &paced, NULL, 0);
    enqueue(viewer, reader_of(&viewer->scratch));
}

static void keep_keyframe(playback *viewer, uint32_t tick)
{
    keyframe_list *list = &viewer->keyframes[viewer->status.player];
    const keyframe *last = list->count ? &list->frames[list->count - 1] : NULL;
    if (!viewer->feed.view.active || tick < (last ? last->tick : viewer->status.first_tick) + KEYFRAME_TICKS)
        return;
    list->frames = memory_grow(list->frames, &list->capacity, list->count + 1, sizeof *list->frames);
    keyframe *frame = &list->frames[list->count++];
    *frame = (keyframe){.tick = tick, .messages = viewer->messages};
    view_delta_write(&frame->snapshot, NULL, &viewer->feed.view, NULL, 0);
}

/* The watched player's next message, if it is due. */
static bool take_due(playback *viewer, recorded_message *next)
{
    while (recording_peek(&viewer->tape, &viewer->cursor, next) && next->tick <= viewer->status.tick) {
        recording_pass(&viewer->cursor);
        if (next->player == viewer->status.player)
            return true;
    }
    return false;
}

static bool is_part_of_a_match(uint8_t kind)
{
    return kind != SERVER_WELCOME && kind != SERVER_LOBBY && kind != SERVER_LOADING;
}

static bool absorb(playback *viewer, const recorded_message *next)
{
    uint8_t kind = next->message.data[0];
    keep_keyframe(viewer, next->tick);
    return kind == SERVER_BEGIN ? begin(viewer, next->message, feed)
                                : is_part_of_a_match(kind) && feed(viewer, next->message);
}

static void play_due(playback *viewer)
{
    for (recorded_message next; take_due(viewer, &next); viewer->messages++) {
        if (!absorb(viewer, &next))
            continue;
        if (next.message.data[0] == SERVER_BEGIN)
            begin(viewer, next.message, enqueue);
        else
            enqueue(viewer, next.message);
    }
    show_pace(viewer);
}

static const keyframe *keyframe_before(const playback *viewer, uint32_t tick)
{
    const keyframe_list *list = &viewer->keyframes[viewer->status.player];
    for (size_t i = list->count; i-- > 0;)
        if (list->frames[i].tick <= tick)
            return &list->frames[i];
    return NULL;
}

/* Brings the private view to the present tick. The seat's messages are differences too, and all of them are kept. */
static void wind(playback *viewer, byte_writer *controls)
{
    const keyframe *frame = keyframe_before(viewer, viewer->status.tick);
    size_t skipped = frame ? frame->messages : 0;
    feed_free(&viewer->feed);
    if (frame && begin_again(viewer, feed))
        feed(viewer, reader_of(&frame->snapshot));
    recording_rewind(&viewer->cursor);
    viewer->messages = 0;
    for (recorded_message next; take_due(viewer, &next); viewer->messages++) {
        uint8_t kind = next.message.data[0];
        if (kind == SERVER_BEGIN)
            controls->size = 0;
        if (kind == SERVER_CONTROLS)
            write_block(controls, next.message.data, next.message.size);
        if (viewer->messages >= skipped)
            absorb(viewer, &next);
    }
}

void playback_seek(playback *viewer, uint32_t tick)
{
    playback_status *status = &viewer->status;
    status->tick = tick < status->first_tick ? status->first_tick : tick < status->last_tick ? tick : status->last_tick;
    viewer->credit = 0;
    byte_writer controls = {0};
    wind(viewer, &controls);
    if (viewer->feed.view.active) {
        viewer->queue.size = viewer->taken = 0;
        begin_again(viewer, enqueue);
        view_delta_write(&viewer->scratch, NULL, &viewer->feed.view, NULL, 0);
        enqueue(viewer, reader_of(&viewer->scratch));
        write_bytes(&viewer->queue, controls.data, controls.size);
        show_pace(viewer);
    }
    writer_free(&controls);
}

bool playback_watch(playback *viewer, uint32_t player)
{
    if (player >= PLAYER_SLOTS || !(viewer->status.players >> player & 1))
        return false;
    viewer->status.player = viewer->beginning.player = (uint8_t)player;
    playback_seek(viewer, viewer->status.tick);
    return true;
}

void playback_pause(playback *viewer, bool paused)
{
    viewer->status.paused = paused;
    show_pace(viewer);
}

void playback_set_speed(playback *viewer, uint32_t percent)
{
    viewer->status.speed = (uint16_t)(percent < SLOWEST_SPEED   ? SLOWEST_SPEED
                                      : percent < FASTEST_SPEED ? percent
                                                                : FASTEST_SPEED);
    show_pace(viewer);
}

void playback_tell(playback *viewer, const char *text)
{
    server_message message = {.kind = SERVER_NOTICE, .notice.kind = NOTICE_TEXT};
    text_copy(message.notice.text, sizeof message.notice.text, text);
    server_message_write(&viewer->scratch, &message);
    enqueue(viewer, reader_of(&viewer->scratch));
}

playback_status playback_status_of(const playback *viewer)
{
    return viewer->status;
}

static void update(net_link *link, uint64_t now_ms)
{
    playback *viewer = playback_of(link);
    uint64_t elapsed_ms = viewer->clock_started && now_ms > viewer->now_ms ? now_ms - viewer->now_ms : 0;
    viewer->clock_started = true;
    viewer->now_ms = now_ms;
    if (viewer->status.paused)
        return;
    viewer->credit += (elapsed_ms < LONGEST_STEP_MS ? elapsed_ms : LONGEST_STEP_MS) * viewer->status.speed;
    uint32_t before = viewer->status.tick;
    for (; viewer->credit >= TICK_CREDIT; viewer->credit -= TICK_CREDIT)
        viewer->status.tick += !is_at_end(viewer);
    if (viewer->status.tick != before)
        play_due(viewer);
    if (viewer->status.tick != before && is_at_end(viewer) && viewer->status.damaged)
        playback_tell(viewer, "The rest of the replay is damaged or cut off.");
}

/* Whatever the client asks for, the match has happened. */
static void ignore(net_link *link, const uint8_t *data, size_t size)
{
    (void)link;
    (void)data;
    (void)size;
}

static bool receive(net_link *link, byte_reader *message)
{
    playback *viewer = playback_of(link);
    if (viewer->taken == viewer->queue.size) {
        viewer->queue.size = viewer->taken = 0;
        return false;
    }
    byte_reader queue = reader_over(viewer->queue.data + viewer->taken, viewer->queue.size - viewer->taken);
    byte_reader block = read_block(&queue);
    viewer->taken += queue.at;
    viewer->current.size = 0;
    write_bytes(&viewer->current, block.data, block.size);
    *message = reader_of(&viewer->current);
    return true;
}

static size_t backlog(const net_link *link)
{
    (void)link;
    return 0;
}

static void close_link(net_link *link, const char *reason)
{
    (void)reason;
    link->state = LINK_CLOSED;
}

static void free_link(net_link *link)
{
    playback *viewer = playback_of(link);
    for (keyframe_list *list = viewer->keyframes; list < viewer->keyframes + PLAYER_SLOTS; list++) {
        for (size_t i = 0; i < list->count; i++)
            writer_free(&list->frames[i].snapshot);
        free(list->frames);
    }
    recording_free(&viewer->tape);
    feed_free(&viewer->feed);
    writer_free(&viewer->cursor.content);
    writer_free(&viewer->queue);
    writer_free(&viewer->current);
    writer_free(&viewer->scratch);
    free(viewer);
}

static const link_kind playback_kind = {
    .update = update, .send = ignore, .receive = receive, .backlog = backlog, .close = close_link, .free = free_link};

net_link *playback_link(playback *viewer)
{
    return &viewer->link;
}

playback *playback_of(net_link *link)
{
    return link && link->kind == &playback_kind ? (playback *)link : NULL;
}

/* A person's view tells more than a computer's, which has no selection. */
static uint8_t first_person(const playback *viewer)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if ((viewer->status.players >> player & 1) && viewer->feed.view.map.slots[player].kind == SLOT_PERSON)
            return player;
    return viewer->status.player;
}

static bool start(playback *viewer, error_message *error)
{
    const recording *tape = &viewer->tape;
    viewer->status = (playback_status){.tick = tape->first_tick,
                                       .first_tick = tape->first_tick,
                                       .last_tick = tape->last_tick,
                                       .speed = NORMAL_SPEED,
                                       .players = tape->players,
                                       .sealed = tape->sealed,
                                       .damaged = tape->damaged};
    while (!(tape->players >> viewer->status.player & 1))
        viewer->status.player++;
    play_due(viewer);
    if (!viewer->feed.view.active)
        return error_set(error, "the file is damaged: its map cannot be read");
    if (first_person(viewer) != viewer->status.player)
        playback_watch(viewer, first_person(viewer));
    return true;
}

playback *playback_create(byte_writer file, error_message *error)
{
    playback *viewer = memory_allocate(1, sizeof *viewer);
    viewer->link = (net_link){.kind = &playback_kind, .state = LINK_OPEN};
    if (recording_open(&viewer->tape, file, error) && start(viewer, error))
        return viewer;
    link_free(&viewer->link);
    return NULL;
}

playback *playback_open(const char *path, error_message *error)
{
    byte_writer file = {0};
    if (!file_read(path, ARCHIVE_MOST_BYTES, &file, error)) {
        writer_free(&file);
        return NULL;
    }
    playback *viewer = playback_create(file, error);
    if (!viewer)
        error_prefix(error, "%s", path);
    return viewer;
}
