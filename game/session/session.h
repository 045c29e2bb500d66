/* A client, the server that it may have in the same process, and the clock that drives both. Nothing here blocks. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "client/client.h"
#include "session/match_request.h"
#include "session/options.h"

typedef struct session session;

/* NULL on failure. */
session *session_create(const session_options *options, error_message *error);
/* Saves the match if stopping would lose it. False if that save failed. */
bool session_keep(session *play, error_message *error);
/* Does that, and leaves the match. */
bool session_stop(session *play, error_message *error);
/* NULL is allowed. */
void session_destroy(session *play);
game_client *session_client(const session *play);

/* Begins to open a match for the program itself, which gets the result that the console otherwise would. */
void session_start(session *play, const match_request *request);
const operation_result *session_start_result(const session *play);

/*
 * Runs one frame: moves the clock, brings client and server up to it, takes each pending operation one step on, and
 * goes on with the commands that waited for one. No command calls it.
 */
void session_run_frame(session *play);
/* How long the program may sleep before the next frame, from now. It is UINT32_MAX while the clock stands still. */
uint32_t session_rest_ms(const session *play);
/* The next frame reads files and may take long, so this one should be drawn. */
bool session_is_about_to_load(const session *play);

#endif
