/* What a player's settings and folders ask of a server that runs in their game. */
#ifndef SESSION_HOSTING_H
#define SESSION_HOSTING_H

#include "session/current_match.h"

/* Observers and free alliances are for a match on a network alone. */
match_terms hosting_terms(const game_client *client, bool networked);
/* The source points into `maps_folder`. */
match_source hosting_source(const session_options *options, const char *map, uint64_t seed,
                            char maps_folder[PATH_SIZE]);

#endif
