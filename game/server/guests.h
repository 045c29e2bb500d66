/* A server's state, which server.c and lobby.c share. */
#ifndef SERVER_GUESTS_H
#define SERVER_GUESTS_H

#include "server/server.h"

enum {
    MOST_GUESTS = 2 * PLAYER_SLOTS,
    NO_SLOT_TAKEN = PLAYER_SLOTS
};

/* One link. It has no slot until its hello is accepted. */
typedef struct {
    net_link *link;
    bool hosts;
    uint8_t slot;
    uint64_t waited_ms; /* for its hello */
} guest;

/* One slot's claim by a person, which outlasts their link. */
typedef struct {
    guest *guest;
    bool claimed;
    uint8_t token[TOKEN_SIZE];
    uint64_t dropped_ms;
} slot_claim;

struct game_server {
    server_options options;
    match *game;
    match_setup setup;
    struct replay_recorder *recorder;
    guest guests[MOST_GUESTS];
    slot_claim claims[PLAYER_SLOTS];
    bool begun, clock_started;
    uint64_t now_ms;
    /* Time that no tick has used yet, in milliseconds times the speed. */
    uint64_t credit;
    byte_writer message;
};

void server_log(const game_server *server, const char *format, ...) PRINTF_LIKE(2, 3);

/* Gives the guest a slot, or closes the link with the reason why not. */
void lobby_greet(game_server *server, guest *newcomer, const hello *greeting);
void lobby_choose(game_server *server, const guest *chooser, const slot_choice *choice);
void lobby_chat(game_server *server, const guest *speaker, const chat_line *line);
void lobby_start(game_server *server, const guest *starter);
/* The guest's link has closed. */
void lobby_part(game_server *server, guest *leaver);
/* Gives up the slots of those who have been away too long. */
void lobby_expire(game_server *server);

#endif
