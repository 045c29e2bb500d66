/* The messages on screen: chat, alerts, refusals, speech, the tutorial's hint and the outcome. */
#ifndef CLIENT_MATCH_NOTICES_H
#define CLIENT_MATCH_NOTICES_H

#include "client/input/devices.h"
#include "draw/pixel.h"
#include "draw/sound.h"
#include "protocol/messages.h"

enum {
    NOTICE_LINES = 8,
    OUTCOME_BANNER_MS = 2500
};

typedef struct {
    notice notice;
    uint64_t from_ms, until_ms;
    /* How often it has come again while it was shown. */
    uint32_t repeats;
} shown_notice;

/* Set the first two, and zero the rest. */
typedef struct {
    const input_devices *devices;
    sound_queue *sounds;

    uint64_t now_ms;
    /* Lines leave the list when their time is up. In a lobby they stay. */
    bool expires;
    shown_notice lines[NOTICE_LINES]; /* oldest first */
    size_t line_count;
    shown_notice refusal, speech, hint;
    /* When the score screen takes over from the banner, or 0. */
    uint64_t banner_until_ms;
} notice_board;

void notices_reset(notice_board *board, bool expires);
/* Shows and sounds it. A chat line's title is its sender's name. */
void notices_post(notice_board *board, const notice *notice);
void notices_tell(notice_board *board, notice_kind kind, const char *text);
void notices_announce_outcome(notice_board *board, bool victory);
bool notice_is_shown(const notice_board *board, const shown_notice *shown);
bool notice_is_chat(const notice *notice);
/* Of the rings at the place that it is about. */
argb notice_ping_colour(const notice *notice, const game_map *map);
/* Puts the key that is bound to each {command} in its place. */
void notice_put_keys(const input_devices *devices, const char *from, char text[NOTICE_SIZE]);
/* What the player reads: a chat line under its sender's name, or a text with the keys in place of its {commands}. */
void notice_wording(const notice_board *board, const notice *notice, char text[NOTICE_SIZE]);

#endif
