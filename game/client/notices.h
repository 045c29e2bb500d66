/* The messages on screen: chat, alerts, refusals, speech, the tutorial's hint and the outcome. */
#ifndef CLIENT_NOTICES_H
#define CLIENT_NOTICES_H

#include "client/client.h"
#include "protocol/messages.h"

enum {
    NOTICE_LINES = 8,
    OUTCOME_BANNER_MS = 2500
};

typedef struct {
    notice notice;
    uint64_t from_ms, until_ms;
} shown_notice;

/* Starts zeroed. */
typedef struct {
    shown_notice lines[NOTICE_LINES]; /* oldest first */
    size_t line_count;
    shown_notice refusal, speech, hint;
    /* When the score screen takes over from the banner, or 0. */
    uint64_t banner_until_ms;
} notice_board;

void notices_reset(notice_board *board);
void notices_post(game_client *client, const notice *notice);
void notices_refuse(game_client *client, const char *text);
void notices_announce_outcome(game_client *client);
bool notice_is_shown(const game_client *client, const shown_notice *shown);
/* Puts the key that is bound to each {command} in its place. */
void notice_put_keys(const game_client *client, const char *from, char text[NOTICE_SIZE]);
/* What the player reads: a chat line under its sender's name, or a text with the keys in place of its {commands}. */
void notice_wording(const game_client *client, const notice *notice, char text[NOTICE_SIZE]);

#endif
