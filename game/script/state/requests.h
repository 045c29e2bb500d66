/* Passes a script's requests to the host, and remembers those that stay in force so that a saved game repeats them. */
#ifndef SCRIPT_STATE_REQUESTS_H
#define SCRIPT_STATE_REQUESTS_H

#include "content/fields.h"
#include "script/state/host.h"
#include "sim/state/world.h"

enum {
    LASTING_KINDS = 4
};

typedef struct {
    bool made, on;
    uint32_t count;
    char speaker[QUEST_TITLE_SIZE], text[SCRIPT_TEXT_SIZE];
} lasting_request;

typedef struct {
    lasting_request latest[LASTING_KINDS];
} player_requests;

typedef struct {
    script_host host;
    player_requests players[PLAYER_SLOTS];
    /* The lasting requests were read from a saved game, and the host has not heard them yet. */
    bool unsent;
    /* The bit 1 << player for each whose outcome the host has been told. */
    uint32_t announced;
    error_message latest_fault;
} request_sender;

/* Its texts may be NULL. A request for a neutral player goes nowhere. */
void requests_send(request_sender *sender, script_request request);
/* Sends the lasting ones again if they were just read. */
void requests_catch_up(request_sender *sender);
/* Tells the host of the player's outcome, once. */
void requests_announce_outcome(request_sender *sender, const game_world *world, uint8_t player, const char *reason);
/* Gives the player that outcome, unless they have one, and announces it. */
void requests_end_match(request_sender *sender, game_world *world, uint8_t player, match_outcome outcome,
                        const char *reason);
/* A handler that fails on every tick is reported once. */
void requests_report_fault(request_sender *sender, const error_message *fault);

/* The lasting requests of a request_sender, for a saved game. */
extern const field_table lasting_requests_fields;

#endif
