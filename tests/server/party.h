/* A server and bare clients on in-process links: each is a view and a seat, with no screen. */
#ifndef TESTS_SERVER_PARTY_H
#define TESTS_SERVER_PARTY_H

#include "net/loopback.h"
#include "server/server.h"

enum {
    PARTY_SIZE = 12
};

typedef struct {
    net_link *link;
    server_feed feed;
    muster_seat *seat;
    uint8_t token[TOKEN_SIZE];
    lobby_view lobby;
    /* The latest. */
    notice notice;
    match_score score;
    size_t bytes_received, notice_count;
    bool deaf; /* it has stopped reading */
} visitor;

typedef struct party {
    game_server *server;
    uint64_t now_ms;
    visitor visitors[PARTY_SIZE];
    size_t count;
    char printed[SCRIPT_TEXT_SIZE]; /* the script's latest line */
    /* If set, it is called after each snapshot that a visitor takes. */
    void (*watch)(const struct party *company, const visitor *watcher);
    bool checks_caches; /* after each wait; a benchmark turns it off */
    byte_writer message;
} party;

/* A network server that begins once that many have joined, or with 0 a lobby. A fault of any kind aborts. */
party *party_create(const char *map, uint32_t people);
/* Saves and stops the server, and opens one that resumes the match with these options. */
void party_resume(party *company, server_options options);
void party_free(party *company);

/* Connects a visitor, who has not said hello yet. */
visitor *party_connect(party *company, bool hosts);
/* Connects one who says hello, and hears the answer. */
visitor *party_join(party *company, const char *name);
/* Gives a visitor a new link, and says hello with their token. */
void party_rejoin(party *company, visitor *returner);

/* Each of these lets the answers arrive, and no time pass. */
void party_send(party *company, visitor *sender, const client_message *message);
void party_command(party *company, visitor *sender, const char *line);
void party_order(party *company, visitor *sender, const char *text, muster_target target);
void party_exchange(party *company);

void party_wait(party *company, uint32_t duration_ms);
/* Runs the code, and lets a tick pass. */
void party_lua(party *company, const char *code);
sim_unit *party_spawn(party *company, const char *type, uint8_t owner, int32_t x, int32_t y);

#endif
