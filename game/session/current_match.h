/* The match that the client is in, or none: its link, and its server if that runs in this process. */
#ifndef SESSION_CURRENT_MATCH_H
#define SESSION_CURRENT_MATCH_H

#include "client/client.h"
#include "net/remote/listener.h"
#include "server/server.h"
#include "session/guest_replay.h"
#include "session/options.h"
#include "session/token_store.h"
#include "session/viewer/viewer.h"

/* What `restart` needs. The map is "" for a match that cannot be started again. */
typedef struct {
    char map[PATH_SIZE];
    match_setup setup;
} match_origin;

typedef struct {
    const session_options *options;
    game_client *client;
    /* The session's clock. */
    uint64_t now_ms;

    /* NULL when there is no match, or when its server is another process. */
    game_server *server;
    /* It stands in a server's place while the client watches a replay or observes. */
    match_viewer *viewer;
    match_origin origin;
    /* What a saved game holds of the player's own side, until its match has begun and the client has it back. */
    byte_writer owed_seat;
    /* While the player hosts. */
    net_listener *listener;
    char hosted_address[ENDPOINT_SIZE];

    /* The server has given the player a slot, and the last that it sent was its lobby. */
    bool has_slot, in_lobby;
    token_store tokens;
    guest_replay replay;
} current_match;

/* Each of these ends the running match without saving it. `listener` is NULL for a match of this player alone. */
void current_match_leave(current_match *current);
void current_match_take_server(current_match *current, game_server *server, net_listener *listener);
void current_match_take_link(current_match *current, net_link *link);

/* Lets newcomers in, and has client and server work until neither has more to say at this time. */
void current_match_exchange(current_match *current);
/* When the next exchange is needed. It is always later than now. */
uint64_t current_match_next_ms(const current_match *current);
/* Takes each sound message that the client has had from the server. */
void current_match_hear(current_match *current, byte_reader message);

bool current_match_is_networked(const current_match *current);
/* The match that runs in this process, once it has begun, and else NULL. */
match *current_match_own(const current_match *current);
/* The replay that is being watched, or NULL. */
playback *current_match_replay(const current_match *current);
/* That setting is on, and files may be written unasked. */
bool current_match_may_write(const current_match *current, const char *setting);

#endif
