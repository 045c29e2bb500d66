/* Carries out a request for a match, one step in each frame. A failure leaves the running match alone where it can. */
#ifndef SESSION_OPENING_H
#define SESSION_OPENING_H

#include "os/name_lookup.h"
#include "session/match_request.h"
#include "session/saver.h"

typedef enum {
    OPENING_NONE,
    /* One frame passes first, in which the window shows what is going on. */
    OPENING_ASKED,
    /* Only for a server that is given by name. */
    OPENING_LOOKS_UP,
    /* The files are read or the server is called, and the running match ends. */
    OPENING_READS,
    OPENING_AWAITS_SERVER
} opening_step;

/* Starts zeroed. */
typedef struct {
    opening_step step;
    match_request request;
    name_lookup *lookup;
    /* Why the link closed, or "". */
    error_message disconnection;
} match_opening;

void opening_begin(match_opening *opening, const match_request *request);
void opening_end(match_opening *opening);
/* Call these before and after each exchange. Any outcome but OPERATION_PENDING calls for opening_end. */
operation_result opening_act(match_opening *opening, current_match *current, match_saver *saver);
operation_result opening_check(match_opening *opening, current_match *current);

#endif
