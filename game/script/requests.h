/* Passes a script's requests to the host, and remembers those that stay in force so that a saved game repeats them. */
#ifndef SCRIPT_REQUESTS_H
#define SCRIPT_REQUESTS_H

#include "content/fields.h"
#include "script/script.h"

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
    player_requests players[PLAYER_SLOTS];
    /* They were read from a saved game, and the host has not heard them yet. */
    bool unsent;
} lasting_requests;

/* Its texts may be NULL. A request for a neutral player goes nowhere. */
void requests_send(map_script *script, script_request request);
/* Sends the lasting ones again if they were just read. */
void requests_catch_up(map_script *script);

/* Of lasting_requests, for a saved game. */
extern const field_table lasting_requests_fields;

#endif
