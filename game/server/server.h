/* Serves one match to its guests: greets them, keeps a lobby, runs the clock, and holds a dropped player's slot. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "net/link.h"
#include "server/play/match_flow.h"
#include "server/terms.h"

typedef struct game_server game_server;

typedef struct {
    match_source source;
    /* A saved game's content to resume in place of the source and setup, or empty. With 0 `people`, all must join. */
    byte_reader saved;
    /* The saved game's slots that go to whoever comes first, and not to their tokens. */
    player_mask opened_slots;
    /* Of a saved game that is played alone: the slots that may be the player's. If none is vacant, any will do. */
    player_mask own_slots;
    /* After standing still this long for people who are not there, the match goes on without them. 0 is for ever. */
    uint64_t longest_stall_ms;
    /* It must outlive the server, and may be NULL. If `records` is set, the replay goes there. */
    const char *user_folder;
    bool records;
    /* Where a map may keep the player's personal bests, or NULL. It must outlive the server too. */
    const char *bests_folder;
    /* NULL, or with no slots, for the map's own. */
    const match_setup *setup;
    /* The match begins once this many have joined. With 0, it waits in a lobby for its host to begin it. */
    uint32_t people;
    /* Guests may come from other machines. */
    bool networked;
    match_terms terms;

    void *context;
    /* A line from the map's script, or a fault in it. */
    void (*print)(void *context, const char *line, bool is_error);
    /* Who came and went, for an operator. It may be NULL. */
    void (*log)(void *context, const char *line);
} server_options;

/* Loads the map. NULL on failure. */
game_server *server_create(const server_options *options, error_message *error);
/* Closes every link with that reason. NULL is allowed. */
void server_destroy(game_server *server, const char *reason);

/* Takes the link. The guest who hosts arranges the lobby. */
void server_accept(game_server *server, net_link *link, bool hosts);
/* Takes what has arrived, runs the ticks that are due and sends. Times are milliseconds on one steady clock. */
void server_update(game_server *server, uint64_t now_ms);
/* When the next update is needed, if nothing arrives before. */
uint64_t server_next_update_ms(const game_server *server);

/* NULL until the match has begun. */
match *server_match(const game_server *server);
/* What a stop must save: that match, or a resumed one whose lobby has given out a new token. Else it is NULL. */
match *server_match_to_save(const game_server *server);
bool server_is_networked(const game_server *server);
/* Once the match has begun, only its selection limit changes. */
void server_set_terms(game_server *server, match_terms terms);
/* For the host of a lobby. Everyone stays, and must get ready again. On failure nothing changes. */
bool server_change_map(game_server *server, const match_source *source, error_message *error);
/* Stops the clock of a private match while a menu is open. */
void server_hold(game_server *server, bool held);
/* The match has begun, and nobody is left in it or can come back, and its observers have had all of it. */
bool server_is_deserted(const game_server *server);

#endif
