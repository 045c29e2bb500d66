#include "session/progress.h"

#include "base/text.h"

enum {
    /* The short waits between the steps of a bind would only flicker. */
    SHORTEST_SHOWN_WAIT_MS = 2000
};

void progress_show(const session_agenda *agenda, const current_match *current)
{
    game_client *client = current->client;
    const match_request *request = &agenda->opening.request;
    const operation *wait = operations_last_wait(&agenda->operations);
    bool loads = agenda->opening.step == OPENING_LOOKS_UP || agenda->opening.step == OPENING_READS;
    char title[MUSTER_TEXT_SIZE];
    if (loads) {
        text_format(title, sizeof title, "%s %s", request->kind == REQUEST_SERVER ? "Calling" : "Loading",
                    path_name(request->name));
        client_show_progress(client, title, 0, 0);
    } else if (agenda->seek_id && current_match_replay(current)) {
        const playback *replay = current_match_replay(current);
        uint32_t first_tick = replay->tape.first_tick, read_tick = replay->index.state.tick;
        client_show_progress(client, "Reading the replay", read_tick > first_tick ? read_tick - first_tick : 0,
                             replay->goal_tick - first_tick);
    } else if (wait && wait->duration_ms >= SHORTEST_SHOWN_WAIT_MS) {
        uint32_t passed_ms = (uint32_t)(current->now_ms - wait->begun_ms);
        text_format(title, sizeof title, "Waiting %u s", (wait->duration_ms - passed_ms + 999) / 1000);
        client_show_progress(client, title, passed_ms, wait->duration_ms);
    } else {
        client_show_progress(client, NULL, 0, 0);
    }
}
