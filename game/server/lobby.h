/* Who has which slot of a match, and the choices that they make before it begins. */
#ifndef SERVER_LOBBY_H
#define SERVER_LOBBY_H

#include "server/guest.h"
#include "server/play/match_flow.h"
#include "server/terms.h"

/* A person's hold on a slot, which outlasts their link once the match has begun. */
typedef struct {
    guest *guest;
    bool claimed;
    bool expired; /* they stayed away for too long */
    uint64_t away_ms;
} slot_claim;

/* Who came and went, for an operator. `write` may be NULL. */
typedef struct {
    void (*write)(void *context, const char *line);
    void *context;
} operator_log;

typedef struct {
    match *game;
    match_setup setup;
    slot_claim claims[PLAYER_SLOTS];
    /* The match begins once this many have joined, or with 0 when its host says so. */
    uint32_t people;
    /* A newcomer gets one of these if they can. */
    player_mask own_slots;
    match_terms terms;
    /* In the order of their coming. */
    guest *observers[MOST_OBSERVERS];
    uint32_t observer_count;
    uint64_t shown_ms;
    bool resumed, begun;
    /* A slot of the saved game has gone to a new token, which that save does not know. */
    bool outdates_save;
    operator_log log;
    byte_writer message;
} match_lobby;

void lobby_log(const match_lobby *lobby, const char *format, ...) PRINTF_LIKE(2, 3);
void lobby_send(match_lobby *lobby, const guest *receiver, const server_message *message);
/* Sends the slots and the terms to every player and observer. */
void lobby_show(match_lobby *lobby);
void lobby_show_map(match_lobby *lobby, const guest *receiver);
/* Shows the lobby again now and then, if a guest's latency has changed. */
void lobby_show_latencies(match_lobby *lobby, uint64_t now_ms);

/* The slots of a new match. `wanted` may be NULL, or have no slots, for the map's own. */
bool lobby_arrange(match_lobby *lobby, const match_setup *wanted, error_message *error);
/* The slots of a saved match. Whoever comes first may take one of `opened`, and the others need their tokens. */
bool lobby_arrange_resumed(match_lobby *lobby, player_mask opened, error_message *error);

/* Seats everyone in the slots of another match that has not begun. On failure nothing changes. */
bool lobby_change_match(match_lobby *lobby, match *game, error_message *error);

void lobby_choose(match_lobby *lobby, const guest *chooser, const slot_choice *choice);
void lobby_chat(match_lobby *lobby, const guest *speaker, const chat_line *line);
/* Whether the guest may begin the match now. A host who may not is told why. */
bool lobby_may_start(match_lobby *lobby, const guest *starter);
bool lobby_is_complete(const match_lobby *lobby);
/* Begins the match, or goes on with the saved one. Computers play the slots that nobody has claimed. */
void lobby_begin(match_lobby *lobby);

#endif
