#include "script/state/running.h"

#include "base/text.h"

#include <string.h>

/* As on the screen, a text that comes again moves to the end, and the oldest gives way. */
static void add_text(running_request texts[MOST_RUNNING_TEXTS], const running_request *added, uint32_t tick)
{
    size_t kept = 0;
    for (size_t i = 0; i < MOST_RUNNING_TEXTS; i++) {
        if (texts[i].end_tick > tick && strcmp(texts[i].text, added->text) != 0)
            memmove(&texts[kept++], &texts[i], sizeof *texts);
    }
    if (kept == MOST_RUNNING_TEXTS)
        memmove(texts, texts + 1, --kept * sizeof *texts);
    texts[kept++] = *added;
    memset(texts + kept, 0, (MOST_RUNNING_TEXTS - kept) * sizeof *texts);
}

void running_note(running_requests *running, const script_request *request, uint32_t tick)
{
    running_request noted = {
        .end_tick = tick + request->duration_ms / TICK_MS, .type = request->type, .at = request->at};
    text_copy(noted.speaker, sizeof noted.speaker, request->speaker ? request->speaker : "");
    text_copy(noted.text, sizeof noted.text, request->text ? request->text : "");
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        player_running *shown = &running->players[player];
        if (request->player != player && request->player != SCRIPT_ALL_PLAYERS)
            continue;
        if (request->kind == SCRIPT_SHOW_TEXT)
            add_text(shown->texts, &noted, tick);
        else if (request->kind == SCRIPT_SPEAK)
            shown->speech = noted;
        else if (request->kind == SCRIPT_MOVE_CAMERA)
            shown->pan = noted;
        else if (request->kind == SCRIPT_CLEAR_TEXT)
            *shown = (player_running){.pan = shown->pan};
    }
}

static void resume(const running_request *kept, script_request_kind kind, int32_t player, request_sender *sender,
                   uint32_t tick)
{
    if (kept->end_tick > tick)
        requests_send(sender, (script_request){.kind = kind,
                                               .player = player,
                                               .resumed = true,
                                               .duration_ms = (kept->end_tick - tick) * TICK_MS,
                                               .type = kept->type,
                                               .at = kept->at,
                                               .text = kept->text,
                                               .speaker = kept->speaker});
}

void running_resume(const running_requests *running, request_sender *sender, uint32_t tick)
{
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        const player_running *shown = &running->players[player];
        for (size_t i = 0; i < MOST_RUNNING_TEXTS; i++)
            resume(&shown->texts[i], SCRIPT_SHOW_TEXT, player, sender, tick);
        resume(&shown->speech, SCRIPT_SPEAK, player, sender, tick);
        resume(&shown->pan, SCRIPT_MOVE_CAMERA, player, sender, tick);
    }
}

static const field request_list[] = {
    FIELD_U32(1, running_request, end_tick), FIELD_U32(2, running_request, type),  FIELD_POINT(3, running_request, at),
    FIELD_TEXT(4, running_request, speaker), FIELD_TEXT(5, running_request, text),
};
static const field_table request_fields = FIELD_TABLE(running_request, request_list);

static const field player_list[] = {
    FIELD_RECORD(1, player_running, speech, request_fields),
    FIELD_RECORD(2, player_running, pan, request_fields),
    FIELD_RECORDS(3, player_running, texts, request_fields),
};
static const field_table player_fields = FIELD_TABLE(player_running, player_list);

static const field running_list[] = {FIELD_RECORDS(1, running_requests, players, player_fields)};
const field_table running_requests_fields = FIELD_TABLE(running_requests, running_list);
