/* A session's state, which the files of session/ share. */
#ifndef SESSION_STATE_H
#define SESSION_STATE_H

#include "net/udp.h"
#include "server/command_line.h"
#include "server/server.h"
#include "session/guest_replay.h"
#include "session/session.h"
#include "session/token_store.h"

#define SELECTION_LIMIT_SETTING "wc3_selection_limit"

typedef struct {
    /* While this session hosts. */
    udp_listener *listener;
    char hosted_address[UDP_ADDRESS_SIZE];
    /* Of the server that it joined last. */
    char address[UDP_NAME_SIZE], password[PASSWORD_SIZE];
    token_store tokens;
    guest_replay replay;
} session_network;

struct session {
    session_options options;
    game_client *client;
    /* NULL when there is no match, or when its server is another process. */
    game_server *server;
    char maps_folder[PATH_SIZE];

    uint64_t now_ms;
    /* What the session's clock is ahead of the real one, while it follows that. It wraps. */
    uint64_t ahead_ms;
    bool waiting;

    /* For `restart`. */
    char map[PATH_SIZE];
    match_setup setup;

    /* The match that autosaves count time in, and when the last was due. */
    uint32_t autosave_epoch, autosave_tick;
    /* A replay was playing at the last update. */
    bool watching;

    session_network network;
    /* While it is set, it takes the console's errors, which are then not printed. */
    error_message *caught_error;
};

/* The commands, settings and lists that the client borrows. */
client_host session_host(session *play);

/* The options for a server of this session's. The map's name must outlive server_create. */
server_options session_server_options(session *play, const char *map, const match_setup *setup);
/* Ends the running match, and joins the client to this server over an in-process link. */
void session_adopt_server(session *play, game_server *server);
/* Ends the match and its server, if there is one. */
void session_leave(session *play);

/* Call it when a match on a network begins: a clock that stood still runs from then on. */
void session_follow_real_time(session *play);
/* Lets time pass until `until_ms`, or until `done` says so if it is not NULL. False if the user quit meanwhile. */
bool session_pass_time(session *play, uint64_t until_ms, bool (*done)(const session *play));
/* The match is ready, or its link is gone. */
bool session_has_settled(const session *play);

#endif
