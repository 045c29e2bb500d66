/* What a session is made of. Only session.c, its commands and the client's services look inside. */
#ifndef SESSION_STATE_H
#define SESSION_STATE_H

#include "session/agenda.h"

typedef struct session {
    session_options options;
    current_match current;
    match_saver saver;
    session_agenda agenda;
    /* The request for the server that was joined last. Its name is "" until one has been. */
    match_request last_server;

    /* While the clock follows the real one, it is this far ahead of that. It wraps. */
    bool follows_real_time;
    uint64_t ahead_ms;
} session;

#endif
