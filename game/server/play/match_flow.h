/* Runs a match from its loading to its end: begins it, ticks it, and takes each player's messages. */
#ifndef SERVER_PLAY_MATCH_FLOW_H
#define SERVER_PLAY_MATCH_FLOW_H

#include "server/match/match.h"

typedef struct {
    /* A map's name or path. Either folder may be NULL. */
    const char *map, *maps_folder, *units_folder;
    uint64_t seed;
} match_source;

/* Reads the rules and the map. NULL on failure. */
match *match_load(const match_source *source, match_outlet outlet, error_message *error);
void match_free(match *game);
/* The slots as the map has them. */
match_setup match_default_setup(const match *game);
/* Creates the world and runs the map's script. The setup has one slot for each of the map's. */
void match_begin(match *game, const match_setup *setup);
/* Sets up everything around a world that has just been made or read. match_begin does it itself. */
void match_surround_world(match *game);

/* For an identity. It is never 0. */
uint64_t match_fresh_id(void);

/* Sends the player the whole match, as to a client that has nothing. */
void match_join(match *game, uint8_t player);
/* The player's selection and HUD are kept for their return. Their view goes on, for the replay and observers. */
void match_leave(match *game, uint8_t player);
/* Takes a message from a player who has joined. Card keys may come sooner. */
void match_receive(match *game, uint8_t player, const client_message *message);

/* Runs one tick and tells the players. */
void match_tick(match *game);
/* Tells the players whatever has changed since the last tick. */
void match_catch_up(match *game);

bool match_run_lua(match *game, const char *code, error_message *error);
void match_set_selection_limit(match *game, uint32_t limit);

/* For tests: checks the server's caches the slow way. Returns NULL, or names what is wrong. */
const char *match_check(const match *game);

#endif
