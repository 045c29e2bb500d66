/* Looks after a server's files while its match runs: the replay, and starting from a saved game. */
#ifndef SERVER_ARCHIVE_KEEPER_H
#define SERVER_ARCHIVE_KEEPER_H

#include "server/guests.h"

/* Makes the slots those of the saved match, for as many people as the options ask, or else for all who played on. */
bool keeper_arrange_resumed(game_server *server, error_message *error);
/* In place of match_begin: computers stand in for the people who did not come. */
void keeper_resume(game_server *server);

/* Call these when the match has begun and before anyone joins, after each update, and before the match is freed. */
void keeper_start(game_server *server);
void keeper_update(game_server *server);
void keeper_finish(game_server *server);

#endif
