/*
 * Where a recorded match stands: each player's stream of messages, decoded as that player's client would. It can be
 * written as a keyframe, from which a seek or a late observer goes on.
 */
#ifndef SERVER_ARCHIVE_STREAM_STATE_H
#define SERVER_ARCHIVE_STREAM_STATE_H

#include "protocol/messages.h"
#include "server/archive/recording.h"

#include <muster/muster.h>

typedef struct {
    server_feed feed;
    /* It only listens, and has the selection and the layers. */
    muster_seat *seat;
    uint32_t max_selection;
    /* Counts the messages that the seat has taken. */
    uint32_t seat_version;
    /* The figures that came with it are in the view. */
    bool has_score;
    match_score score;
    /* A replay of version 1 has none of the rest. */
    bool has_camera, has_controls;
    point camera;
    seat_activity groups[COUNTED_GROUPS];
    control_figures controls;
    production_list production;
} player_stream;

/* Starts zeroed but for the description, which must outlive it. */
typedef struct {
    const byte_writer *description;
    /* Of the latest entry. */
    uint32_t tick;
    /* NULL for a player whose stream has not begun. The view of any other is active. */
    player_stream *players[PLAYER_SLOTS];
    /* Emptied streams, which are kept for their seats. */
    player_stream *spares[PLAYER_SLOTS];
} stream_state;

/* Leaves it as it started. */
void stream_state_clear(stream_state *state);
/* The same, but it keeps the seats' memory, since making them anew would be most of the cost of a seek. */
void stream_state_rewind(stream_state *state);
/* Decodes the entry into `message` and applies it. One that is malformed or out of place gives false. */
bool stream_state_take(stream_state *state, const recorded_message *entry, server_message *message);
/* Appends the entries that bring a cleared state to this one. */
void stream_state_write(const stream_state *state, byte_writer *entries);
/* Takes a run of entries whose messages nobody needs to see. */
void stream_state_take_all(stream_state *state, byte_reader entries);
/* The bit 1 << player for each stream that has begun. */
uint32_t stream_state_players(const stream_state *state);

/* What the player's HUD shows, with the canvas's units as ten thousand pixels. Returns how many items it wrote. */
size_t stream_hud(const player_stream *stream, muster_item *items, size_t capacity);
bool stream_item_is_idle_button(const muster_item *item);

enum {
    STREAM_PIXELS_PER_UNIT = 10000,
    STREAM_MOST_ITEMS = 1024
};

#endif
