/* A session's pending operations: any number of waits, and at most one opening of a match, one seek and one save. */
#ifndef SESSION_AGENDA_H
#define SESSION_AGENDA_H

#include "session/opening.h"
#include "session/operations.h"

/* Starts zeroed. */
typedef struct {
    operation_list operations;
    match_opening opening;
    /* The opening's, or 0. */
    operation_id opening_id;
    /* The replay's seek, or 0. */
    operation_id seek_id;
    /* The save that waits for the server's answers, or 0. */
    operation_id save_id;
    save_wish save;
    /* The program itself awaits this one, and the client hears nothing of it. */
    operation_id start_id;
    operation_result start_result;
} session_agenda;

void agenda_free(session_agenda *agenda);
/* Cancels an opening that is still pending. */
operation_id agenda_open(session_agenda *agenda, const match_request *request);
/* For the seek that the replay has just been given. One that was still pending is cancelled. */
operation_id agenda_seek(session_agenda *agenda);
/* Saves once the server has answered the player's input. No other save may be pending. */
operation_id agenda_save(session_agenda *agenda, const save_wish *wish);
/* Writes a pending save now, for a match that is about to end or to be saved again. */
void agenda_finish_save(session_agenda *agenda, const current_match *current, match_saver *saver);
/* Cancels everything that is pending, and leaves a match that is only half joined. */
void agenda_cancel(session_agenda *agenda, current_match *current);

/* Call these before and after each exchange. The second goes on with the commands that waited. */
void agenda_act(session_agenda *agenda, current_match *current, match_saver *saver);
void agenda_settle(session_agenda *agenda, current_match *current, match_saver *saver);
/* As operations_next_ms. */
uint64_t agenda_next_ms(const session_agenda *agenda);

#endif
