#include "script/requests.h"

#include "base/text.h"
#include "script/state.h"

/* Saved games hold them in this order. */
static const script_request_kind lasting_kinds[LASTING_KINDS] = {SCRIPT_SHOW_INTERFACE, SCRIPT_RESERVE_HERO_BUTTONS,
                                                                 SCRIPT_SHOW_HINT, SCRIPT_WATCH_CONTROLS};

static void remember(lasting_requests *requests, size_t kind, const script_request *request)
{
    lasting_request kept = {.made = true, .on = request->on, .count = request->count};
    text_copy(kept.speaker, sizeof kept.speaker, request->speaker);
    text_copy(kept.text, sizeof kept.text, request->text);
    for (int32_t player = 0; player < PLAYER_SLOTS; player++) {
        if (request->player == player || request->player == SCRIPT_ALL_PLAYERS)
            requests->latest[player][kind] = kept;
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
            lasting_request kept = script->lasting.latest[player][kind];
            script_request request = {.kind = lasting_kinds[kind], .player = player, .on = kept.on};
            request.count = kept.count;
            request.speaker = kept.speaker;
            request.text = kept.text;
            if (kept.made)
                requests_send(script, request);
        }
    }
}

void requests_write(const lasting_requests *requests, byte_writer *writer)
{
    for (size_t i = 0; i < (size_t)PLAYER_SLOTS * LASTING_KINDS; i++) {
        const lasting_request *kept = &requests->latest[i / LASTING_KINDS][i % LASTING_KINDS];
        write_varint(writer, kept->made);
        if (!kept->made)
            continue;
        write_varint(writer, kept->on);
        write_varint(writer, kept->count);
        write_text(writer, kept->speaker);
        write_text(writer, kept->text);
    }
}

void requests_read(lasting_requests *requests, byte_reader *reader)
{
    requests->unsent = true;
    for (size_t i = 0; i < (size_t)PLAYER_SLOTS * LASTING_KINDS; i++) {
        lasting_request *kept = &requests->latest[i / LASTING_KINDS][i % LASTING_KINDS];
        kept->made = read_at_most(reader, true);
        if (!kept->made)
            continue;
        kept->on = read_at_most(reader, true);
        kept->count = read_at_most(reader, UINT8_MAX);
        read_text(reader, kept->speaker, sizeof kept->speaker);
        read_text(reader, kept->text, sizeof kept->text);
    }
}
