#include "server/play/script_requests.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/system.h"
#include "protocol/card_layout.h"
#include "server/hud/hud.h"
#include "server/match/notices.h"
#include "server/play/personal_bests.h"

#include <assert.h>

static void print_line(void *context, const char *line, bool is_error)
{
    const match *game = context;
    game->outlet.print(game->outlet.context, line, is_error);
}

static void send_notice(match *game, uint8_t player, notice_kind kind, const script_request *request)
{
    notice sent = {.kind = (uint8_t)kind,
                   .player = player,
                   .shown_ms = request->duration_ms,
                   .speaker = request->type,
                   .to_all = request->player == SCRIPT_ALL_PLAYERS};
    if (kind == NOTICE_PING) {
        sent.placed = true;
        sent.at = map_clamp(&game->map, request->at);
    }
    text_copy(sent.title, sizeof sent.title, request->speaker);
    text_copy(sent.text, sizeof sent.text, request->text);
    if (request->resumed)
        notice_show(game, player, &sent);
    else
        notice_send(game, player, &sent);
}

static void move_camera(match *game, uint8_t player, const script_request *request)
{
    match_player *who = &game->players[player];
    camera_move move = {map_clamp(&game->map, request->at), request->duration_ms};
    who->camera = move.to;
    who->has_camera = !who->joined || who->missing;
    match_send(game, player, &(server_message){.kind = SERVER_CAMERA, .camera = move});
}

static void show_interface(match *game, uint8_t player, const script_request *request)
{
    bool shown = request->on;
    game->players[player].cinematic = !shown;
    game->players[player].fade_ms = request->duration_ms;
    muster_authority_set_cinematic(game->authority, player, !shown);
    if (!shown)
        game->players[player].hud.window = WINDOW_NONE;
    match_mark_changed(game);
}

static void select_unit(match *game, uint8_t player, const script_request *request)
{
    muster_id id = request->unit;
    muster_authority_select(game->authority, player, request->on ? MUSTER_SELECT_ADD : MUSTER_SELECT_REMOVE,
                            (muster_ids){&id, 1});
}

static void end_match(match *game, uint8_t player, const script_request *request)
{
    player_set_outcome(game->world, player, request->on ? OUTCOME_VICTORY : OUTCOME_DEFEAT);
    if (request->text[0])
        send_notice(game, player, NOTICE_TEXT, request);
}

static void serve_player(match *game, uint8_t player, const script_request *request)
{
    static const notice_kind notices[] = {[SCRIPT_SHOW_TEXT] = NOTICE_TEXT,
                                          [SCRIPT_CLEAR_TEXT] = NOTICE_CLEAR,
                                          [SCRIPT_SPEAK] = NOTICE_SPEECH,
                                          [SCRIPT_SHOW_HINT] = NOTICE_HINT,
                                          [SCRIPT_PING] = NOTICE_PING};
    switch (request->kind) {
    case SCRIPT_SHOW_TEXT:
    case SCRIPT_CLEAR_TEXT:
    case SCRIPT_SPEAK:
    case SCRIPT_SHOW_HINT:
    case SCRIPT_PING:
        send_notice(game, player, notices[request->kind], request);
        break;
    case SCRIPT_SHOW_INTERFACE:
        show_interface(game, player, request);
        break;
    case SCRIPT_MOVE_CAMERA:
        move_camera(game, player, request);
        break;
    case SCRIPT_SELECT_UNIT:
        select_unit(game, player, request);
        break;
    case SCRIPT_CLEAR_SELECTION:
        muster_authority_select(game->authority, player, MUSTER_SELECT_REPLACE, (muster_ids){0});
        break;
    case SCRIPT_RESERVE_HERO_BUTTONS:
        muster_authority_reserve_player_heroes(game->authority, player, request->count);
        break;
    case SCRIPT_QUESTS_CHANGED:
        game->players[player].hud.quests_unread = true;
        break;
    case SCRIPT_END_MATCH:
        end_match(game, player, request);
        break;
    case SCRIPT_WATCH_CONTROLS:
        game->players[player].watched = request->on;
        break;
    }
}

static void serve_request(void *context, const script_request *request)
{
    match *game = context;
    if (!game->world)
        return;
    /* The script may have created or changed the unit a moment ago. */
    if (request->kind == SCRIPT_SELECT_UNIT)
        match_report_facts(game);
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (request->player == player || (request->player == SCRIPT_ALL_PLAYERS && player < game->map.slot_count))
            serve_player(game, player, request);
}

static uint32_t *read_selection(void *context, int32_t player, size_t *count)
{
    match *game = context;
    assert(game->world);
    match_report_facts(game);
    muster_ids selection = muster_authority_selection(game->authority, (uint32_t)player);
    uint32_t *units = memory_allocate(selection.count, sizeof *units);
    for (size_t i = 0; i < selection.count; i++)
        units[i] = (uint32_t)selection.ids[i];
    *count = selection.count;
    return units;
}

static uint8_t button_key(void *context, int32_t player, const unit_type *type, const char *name)
{
    const match *game = context;
    card_layout layout;
    for (card_page page = 0; page < PAGE_COUNT; page++) {
        card_layout_settle(&layout, &game->rules, type, page, game->players[player].hud.keys);
        const card_button *button = card_layout_find(&layout, name);
        if (button)
            return button->key;
    }
    return 0;
}

static bool best_score(void *context, const char *map, const int32_t *score, int32_t *best)
{
    const match *game = context;
    if (!game->bests_folder || !match_is_private(game))
        return false;
    bool found = personal_best_find(game->bests_folder, map, best);
    error_message error;
    if (score && !personal_best_submit(game->bests_folder, map, *score, &error))
        print_line(context, error.text, true);
    return found;
}

script_host script_host_of(match *game)
{
    return (script_host){.system = &this_system,
                         .context = game,
                         .print = print_line,
                         .request = serve_request,
                         .selection = read_selection,
                         .button_key = button_key,
                         .best_score = best_score};
}
