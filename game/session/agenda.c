#include "session/agenda.h"

#include <assert.h>

void agenda_free(session_agenda *agenda)
{
    operations_free(&agenda->operations);
    opening_end(&agenda->opening);
}

static void end_opening(session_agenda *agenda, operation_result result)
{
    assert((agenda->opening_id != 0) == (agenda->opening.step != OPENING_NONE));
    if (!agenda->opening_id || result.outcome == OPERATION_PENDING)
        return;
    operations_end(&agenda->operations, agenda->opening_id, &result);
    agenda->opening_id = 0;
    opening_end(&agenda->opening);
}

operation_id agenda_open(session_agenda *agenda, const match_request *request)
{
    end_opening(agenda, (operation_result){.outcome = OPERATION_CANCELLED});
    opening_begin(&agenda->opening, request);
    return agenda->opening_id = operations_begin(&agenda->operations);
}

static void end_seek(session_agenda *agenda, operation_outcome outcome)
{
    if (agenda->seek_id)
        operations_end(&agenda->operations, agenda->seek_id, &(operation_result){.outcome = outcome});
    agenda->seek_id = 0;
}

operation_id agenda_seek(session_agenda *agenda)
{
    end_seek(agenda, OPERATION_CANCELLED);
    return agenda->seek_id = operations_begin(&agenda->operations);
}

static void end_save(session_agenda *agenda, const operation_result *result)
{
    if (agenda->save_id)
        operations_end(&agenda->operations, agenda->save_id, result);
    agenda->save_id = 0;
}

operation_id agenda_save(session_agenda *agenda, const save_wish *wish)
{
    assert(!agenda->save_id);
    agenda->save = *wish;
    return agenda->save_id = operations_begin(&agenda->operations);
}

void agenda_finish_save(session_agenda *agenda, const current_match *current, match_saver *saver)
{
    operation_result result = {.outcome = OPERATION_DONE};
    if (agenda->save_id && !saver_save(saver, current, &agenda->save, &result.cause))
        result.outcome = OPERATION_FAILED;
    end_save(agenda, &result);
}

void agenda_cancel(session_agenda *agenda, current_match *current)
{
    end_save(agenda, &(operation_result){.outcome = OPERATION_CANCELLED});
    if (current_match_replay(current))
        current_match_replay(current)->seeking = false;
    end_seek(agenda, OPERATION_CANCELLED);
    if (agenda->opening.step == OPENING_AWAITS_SERVER)
        current_match_leave(current);
    end_opening(agenda, (operation_result){.outcome = OPERATION_CANCELLED});
    operations_cancel_waits(&agenda->operations);
}

void agenda_act(session_agenda *agenda, current_match *current, match_saver *saver)
{
    /* The match that is to be opened may be that very save. */
    if (agenda->save_id && agenda->opening.step == OPENING_ASKED)
        return;
    if (agenda->opening.step == OPENING_READS)
        agenda_finish_save(agenda, current, saver);
    end_opening(agenda, opening_act(&agenda->opening, current, saver));
}

void agenda_settle(session_agenda *agenda, current_match *current, match_saver *saver)
{
    end_opening(agenda, opening_check(&agenda->opening, current));
    if (agenda->save_id && !saver_awaits_answers(current))
        agenda_finish_save(agenda, current, saver);
    const playback *replay = current_match_replay(current);
    if (!replay || !replay->seeking)
        end_seek(agenda, replay ? OPERATION_DONE : OPERATION_CANCELLED);
    operations_pass_time(&agenda->operations, current->now_ms);
    for (operation ended; operations_take_ended(&agenda->operations, &ended);) {
        if (ended.id == agenda->start_id)
            agenda->start_result = ended.result;
        else
            client_finish(current->client, ended.id, &ended.result);
    }
}

uint64_t agenda_next_ms(const session_agenda *agenda)
{
    return agenda->opening.step == OPENING_READS || agenda->seek_id ? 0 : operations_next_ms(&agenda->operations);
}
