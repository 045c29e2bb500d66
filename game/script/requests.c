#include "script/requests.h"

#include "base/text.h"
#include "script/state.h"

/* Saved games hold them in this order: add only at the end. */
static const script_request_kind lasting_kinds[LASTING_KINDS] = {SCRIPT_SHOW_INTERFACE, SCRIPT_RESERVE_HERO_BUTTONS,
                                                                 SCRIPT_SHOW_HINT, SCRIPT_WATCH_CONTROLS};

static void remember(lasting_requests *requests, size_t kind, const script_request *request)
{
    lasting_request kept = {.made = true, .on = request->on, .count = request->count};
    text_copy(kept.speaker, sizeof kept.speaker, request->speaker);
    text_copy(kept.text, sizeof kept.text, request->text);
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        if (request->player == player || request->player == SCRIPT_ALL_PLAYERS)
            requests->players[player].latest[kind] = kept;
    }
}

void requests_send(map_script *script, script_request request)
{
    if (request.player >= PLAYER_SLOTS)
        return;
    request.text = request.text ? request.text : "";
    request.speaker = request.speaker ? request.speaker : "";
    for (size_t kind = 0; kind < LASTING_KINDS; kind++) {
        if (lasting_kinds[kind] == request.kind)
            remember(&script->lasting, kind, &request);
    }
    if (script->host.request)
        script->host.request(script->host.context, &request);
}

void requests_catch_up(map_script *script)
{
    if (!script->lasting.unsent)
        return;
    script->lasting.unsent = false;
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        for (size_t kind = 0; kind < LASTING_KINDS; kind++) {
            lasting_request kept = script->lasting.players[player].latest[kind];
            script_request request = {.kind = lasting_kinds[kind], .player = player, .on = kept.on};
            request.count = kept.count;
            request.speaker = kept.speaker;
            request.text = kept.text;
            if (kept.made)
                requests_send(script, request);
        }
    }
}

static const field request_list[] = {
    FIELD_BOOL(1, lasting_request, made),
    FIELD_BOOL(2, lasting_request, on),
    FIELD_NUMBER(3, lasting_request, count, 0, UINT8_MAX),
    FIELD_TEXT(4, lasting_request, speaker),
    FIELD_TEXT(5, lasting_request, text),
};
static const field_table request_fields = FIELD_TABLE(lasting_request, request_list);

static const field player_list[] = {FIELD_RECORDS(1, player_requests, latest, request_fields)};
static const field_table player_fields = FIELD_TABLE(player_requests, player_list);

static const field lasting_list[] = {FIELD_RECORDS(1, lasting_requests, players, player_fields)};
const field_table lasting_requests_fields = FIELD_TABLE(lasting_requests, lasting_list);
