#include "script/state/requests.h"

#include "base/text.h"

#include <assert.h>
#include <string.h>

/* Saved games hold them in this order: add only at the end. */
static const script_request_kind lasting_kinds[LASTING_KINDS] = {SCRIPT_SHOW_INTERFACE, SCRIPT_RESERVE_HERO_BUTTONS,
                                                                 SCRIPT_SHOW_HINT, SCRIPT_WATCH_CONTROLS};

static void remember(request_sender *sender, size_t kind, const script_request *request)
{
    lasting_request kept = {.made = true, .on = request->on, .count = request->count};
    text_copy(kept.speaker, sizeof kept.speaker, request->speaker);
    text_copy(kept.text, sizeof kept.text, request->text);
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        if (request->player == player || request->player == SCRIPT_ALL_PLAYERS)
            sender->players[player].latest[kind] = kept;
    }
}

void requests_send(request_sender *sender, script_request request)
{
    if (request.player >= PLAYER_SLOTS)
        return;
    request.text = request.text ? request.text : "";
    request.speaker = request.speaker ? request.speaker : "";
    assert(request.player >= SCRIPT_ALL_PLAYERS && strlen(request.text) < SCRIPT_TEXT_SIZE);
    for (size_t kind = 0; kind < LASTING_KINDS; kind++) {
        if (lasting_kinds[kind] == request.kind)
            remember(sender, kind, &request);
    }
    if (sender->host.request)
        sender->host.request(sender->host.context, &request);
}

void requests_catch_up(request_sender *sender)
{
    if (!sender->unsent)
        return;
    sender->unsent = false;
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        for (size_t kind = 0; kind < LASTING_KINDS; kind++) {
            lasting_request kept = sender->players[player].latest[kind];
            script_request request = {.kind = lasting_kinds[kind], .player = player, .on = kept.on, .resumed = true};
            request.count = kept.count;
            request.speaker = kept.speaker;
            request.text = kept.text;
            if (kept.made)
                requests_send(sender, request);
        }
    }
}

void requests_announce_outcome(request_sender *sender, const game_world *world, uint8_t player, const char *reason)
{
    assert(player < PLAYER_SLOTS);
    match_outcome outcome = world->players[player].outcome;
    if (outcome == OUTCOME_NONE || sender->announced & 1U << player)
        return;
    sender->announced |= 1U << player;
    bool won = outcome == OUTCOME_VICTORY;
    requests_send(sender, (script_request){.kind = SCRIPT_END_MATCH, .player = player, .on = won, .text = reason});
}

void requests_end_match(request_sender *sender, game_world *world, uint8_t player, match_outcome outcome,
                        const char *reason)
{
    requests_announce_outcome(sender, world, player, "");
    player_set_outcome(world, player, outcome);
    requests_announce_outcome(sender, world, player, reason);
}

void requests_report_fault(request_sender *sender, const error_message *fault)
{
    if (sender->host.print && strcmp(fault->text, sender->latest_fault.text) != 0)
        sender->host.print(sender->host.context, fault->text, true);
    sender->latest_fault = *fault;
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

static const field lasting_list[] = {FIELD_RECORDS(1, request_sender, players, player_fields)};
const field_table lasting_requests_fields = FIELD_TABLE(request_sender, lasting_list);
