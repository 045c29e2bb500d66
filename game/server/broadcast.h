/* Shows a running match to its observers, late. They all get the same bytes, and the match waits for none of them. */
#ifndef SERVER_BROADCAST_H
#define SERVER_BROADCAST_H

#include "server/delay_line.h"
#include "server/guest.h"

typedef struct match_broadcast match_broadcast;

typedef struct {
    guest *const *guests;
    size_t count;
} observer_list;

/* For a match that has begun and that nobody has joined. Its description must outlive the broadcast. */
match_broadcast *broadcast_create(const byte_writer *description, uint32_t delay_seconds);
/* NULL is allowed. */
void broadcast_free(match_broadcast *broadcast);

/* Takes each message that a player is sent. */
void broadcast_hear(match_broadcast *broadcast, uint8_t player, byte_reader message, match_moment now);
/* Brings an observer who has nothing to where the others are. */
void broadcast_welcome(match_broadcast *broadcast, const guest *observer);
/* Sends what is old enough, and everything once the match has ended. */
void broadcast_update(match_broadcast *broadcast, observer_list observers, match_moment now, bool has_ended);
/* Some of these observers have yet to get all that has happened. */
bool broadcast_is_behind(const match_broadcast *broadcast, observer_list observers);

#endif
