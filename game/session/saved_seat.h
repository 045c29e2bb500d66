/* What the saving player's own side keeps in a saved game: camera, groups, bookmarks and how to start again. */
#ifndef SESSION_SAVED_SEAT_H
#define SESSION_SAVED_SEAT_H

#include "session/current_match.h"

/* Writes nothing if the client has no view of the match. */
void saved_seat_write(byte_writer *bytes, game_client *client, const match_origin *origin);
match_origin saved_seat_origin(byte_reader bytes);
/* The slot of the player who saved, or none. */
player_mask saved_seat_slot(byte_reader bytes);
/* For a client that is in the loaded match. It does nothing if another player saved it. */
void saved_seat_restore(byte_reader bytes, game_client *client);

#endif
