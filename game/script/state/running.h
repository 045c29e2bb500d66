/* The texts, speech and camera pan that each player is still being shown, so that a loaded game goes on with them. */
#ifndef SCRIPT_STATE_RUNNING_H
#define SCRIPT_STATE_RUNNING_H

#include "script/state/requests.h"

enum {
    /* As many as the screen shows. */
    MOST_RUNNING_TEXTS = 8
};

typedef struct {
    uint32_t end_tick;
    rawcode type;
    point at;
    char speaker[QUEST_TITLE_SIZE], text[SCRIPT_TEXT_SIZE];
} running_request;

typedef struct {
    running_request speech, pan;
    /* The oldest comes first. */
    running_request texts[MOST_RUNNING_TEXTS];
} player_running;

typedef struct {
    player_running players[PLAYER_SLOTS];
} running_requests;

/* Takes a request of any kind. */
void running_note(running_requests *running, const script_request *request, uint32_t tick);
/* Sends those that have not ended, each for the time that it has left. */
void running_resume(const running_requests *running, request_sender *sender, uint32_t tick);

extern const field_table running_requests_fields;

#endif
