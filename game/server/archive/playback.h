/* Plays a replay to a client, as a link with no server behind it. Nothing is simulated again. */
#ifndef SERVER_ARCHIVE_PLAYBACK_H
#define SERVER_ARCHIVE_PLAYBACK_H

#include "base/error.h"
#include "net/link.h"

typedef struct playback playback;

typedef struct {
    uint32_t tick, first_tick, last_tick;
    /* In percent. */
    uint16_t speed;
    bool paused;
    /* Whose view is shown, and the bit 1 << player for each that can be. */
    uint8_t player;
    uint32_t players;
    /* The other views are hidden, since the match is not over. */
    bool sealed;
    /* The file is damaged or cut off after `last_tick`. */
    bool damaged;
} playback_status;

/* Takes over the file's bytes. NULL on failure. It is freed with its link. */
playback *playback_create(byte_writer file, error_message *error);
playback *playback_open(const char *path, error_message *error);
net_link *playback_link(playback *viewer);
/* NULL for a link of another kind, and for none. */
playback *playback_of(net_link *link);

playback_status playback_status_of(const playback *viewer);
void playback_pause(playback *viewer, bool paused);
/* These two keep within the limits. */
void playback_set_speed(playback *viewer, uint32_t percent);
void playback_seek(playback *viewer, uint32_t tick);
/* Shows a line among the messages of the match. */
void playback_tell(playback *viewer, const char *text);
/* False for a player who was not recorded. */
bool playback_watch(playback *viewer, uint32_t player);

#endif
