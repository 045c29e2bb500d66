#include "session/commands.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/archive/container.h"
#include "session/hosting.h"
#include "session/listings.h"
#include "session/watching.h"
#include "sim/save.h"

#include <inttypes.h>

#define QUICKSAVE_NAME "quicksave"

enum {
    LONGEST_WAIT_MS = 24 * 3600 * 1000
};

static const current_match *current_of(const void *context)
{
    return &((const session *)context)->current;
}

static bool await_match(session *play, const match_request *request)
{
    client_await(play->current.client, agenda_open(&play->agenda, request));
    return true;
}

static bool open_named(session *play, request_kind kind, const char *name, error_message *error)
{
    match_request request;
    return match_request_begin(&request, kind, name, "", error) && await_match(play, &request);
}

bool commands_start_match(void *context, const char *map, const match_setup *setup, error_message *error)
{
    match_request request;
    if (!match_request_begin(&request, REQUEST_MAP, map, "", error))
        return false;
    request.setup = *setup;
    return await_match(context, &request);
}

static bool host(session *play, const char *map, const hosting_options *options, player_mask opened_slots,
                 error_message *error)
{
    match_request request;
    request_kind kind = text_ends(map, save_format.suffix) ? REQUEST_SAVE : REQUEST_MAP;
    if (!match_request_begin(&request, kind, map, options->password, error))
        return false;
    request.hosts = true;
    request.public = options->public;
    request.port = options->port;
    request.opened_slots = opened_slots;
    return await_match(play, &request);
}

bool commands_host_match(void *context, const char *map, const hosting_options *options, error_message *error)
{
    return host(context, map, options, 0, error);
}

static bool note_server(session *play, const char *address, const char *password, bool observes, error_message *error)
{
    match_request request;
    if (!match_request_begin(&request, REQUEST_SERVER, address, password, error))
        return false;
    request.observes = observes;
    play->last_server = request;
    return true;
}

/* Nothing awaits it, so that a script can look at the joining window and cancel it. */
bool commands_join_match(void *context, const char *address, const char *password, bool observes, error_message *error)
{
    session *play = context;
    return note_server(play, address, password, observes, error) && agenda_open(&play->agenda, &play->last_server);
}

static bool run_map(void *context, const command_call *call, error_message *error)
{
    return open_named(context, REQUEST_MAP, call->words[0], error);
}

static bool run_restart(void *context, const command_call *call, error_message *error)
{
    (void)call;
    const match_origin *origin = &current_of(context)->origin;
    const match *game = current_match_own(current_of(context));
    if (!game || !match_is_private(game) || !origin->map[0])
        return error_set(error, "only a single-player match that was started here can be restarted");
    match_request request = {.kind = REQUEST_MAP, .setup = origin->setup, .restarts = true};
    text_copy(request.name, sizeof request.name, origin->map);
    return await_match(context, &request);
}

static bool run_leave(void *context, const command_call *call, error_message *error)
{
    (void)call;
    session *play = context;
    if (!client_link(play->current.client))
        return error_set(error, "there is no match to leave");
    agenda_finish_save(&play->agenda, &play->current, &play->saver);
    if (!saver_allows_leaving(&play->saver, &play->current, error))
        return false;
    current_match_leave(&play->current);
    return true;
}

static bool save(session *play, const char *name, bool announced, error_message *error)
{
    save_wish wish = {.announced = announced};
    if (!saver_make_wish(&wish, &play->current, name, error))
        return false;
    agenda_finish_save(&play->agenda, &play->current, &play->saver);
    if (!saver_awaits_answers(&play->current))
        return saver_save(&play->saver, &play->current, &wish, error);
    client_await(play->current.client, agenda_save(&play->agenda, &wish));
    return true;
}

static bool run_save(void *context, const command_call *call, error_message *error)
{
    return save(context, call->words[0], false, error);
}

static bool run_load(void *context, const command_call *call, error_message *error)
{
    return open_named(context, REQUEST_SAVE, call->words[0], error);
}

static bool run_quicksave(void *context, const command_call *call, error_message *error)
{
    (void)call;
    return save(context, QUICKSAVE_NAME, true, error);
}

static bool run_quickload(void *context, const command_call *call, error_message *error)
{
    (void)call;
    if (current_match_is_networked(current_of(context)))
        return error_set(error, "one key does not end a match with other people: leave it first");
    if (!((const session *)context)->agenda.save_id &&
        !listing_has_save(current_of(context)->options->user_folder, QUICKSAVE_NAME))
        return error_set(error, "there is no quicksave yet");
    return open_named(context, REQUEST_SAVE, QUICKSAVE_NAME, error);
}

static bool run_replay(void *context, const command_call *call, error_message *error)
{
    return open_named(context, REQUEST_REPLAY, call->words[0], error);
}

static bool run_pause(void *context, const command_call *call, error_message *error)
{
    (void)call;
    return watching_pause(current_of(context), error);
}

static bool run_speed(void *context, const command_call *call, error_message *error)
{
    return watching_set_speed(current_of(context), call->words[0], error);
}

static bool run_seek(void *context, const command_call *call, error_message *error)
{
    session *play = context;
    if (!watching_seek(&play->current, call->words[0], error))
        return false;
    client_await(play->current.client, agenda_seek(&play->agenda));
    return true;
}

static bool run_watch(void *context, const command_call *call, error_message *error)
{
    return watching_choose_side(current_of(context), call->words[0], error);
}

static bool run_lua(void *context, const command_call *call, error_message *error)
{
    const current_match *current = current_of(context);
    match *game = current_match_own(current);
    if (game)
        return match_run_lua(game, call->line, error);
    bool is_guest = client_link(current->client) && !current->server;
    return error_set(error, is_guest ? "lua is only for the player who hosts the match" : "lua needs a match");
}

static bool run_wait(void *context, const command_call *call, error_message *error)
{
    session *play = context;
    int64_t duration_ms = 0;
    if (!text_to_integer(call->words[0], 0, LONGEST_WAIT_MS, &duration_ms))
        return error_set(error, "wait takes milliseconds from 0 to %d, not \"%s\"", LONGEST_WAIT_MS, call->words[0]);
    client_await(play->current.client, operations_begin_wait(&play->agenda.operations, (uint32_t)duration_ms));
    return true;
}

static bool run_abort(void *context, const command_call *call, error_message *error)
{
    (void)call;
    (void)error;
    session *play = context;
    agenda_cancel(&play->agenda, &play->current);
    return true;
}

static bool run_state(void *context, const command_call *call, error_message *error)
{
    (void)call;
    (void)error;
    game_client *client = current_of(context)->client;
    const match *game = current_match_own(current_of(context));
    muster_ids selection = {0};
    if (game)
        selection = muster_authority_selection(game->authority, client_view(client)->player);
    byte_writer json = {0};
    client_write_state(client, game ? &selection : NULL, &json);
    write_u8(&json, '\0');
    client_print(client, (const char *)json.data);
    writer_free(&json);
    return true;
}

static bool run_hash(void *context, const command_call *call, error_message *error)
{
    (void)call;
    const match *game = current_match_own(current_of(context));
    if (!game)
        return error_set(error, "only a match that runs in this game has a hash to show");
    char line[ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "tick %" PRIu32 ": hash %016" PRIx64, game->world->tick, world_hash(game->world));
    client_print(current_of(context)->client, line);
    return true;
}

static bool run_screenshot(void *context, const command_call *call, error_message *error)
{
    const session_program *program = &current_of(context)->options->program;
    return program->screenshot(program->context, call->words[0], error);
}

static bool run_pad(void *context, const command_call *call, error_message *error)
{
    const session_program *program = &current_of(context)->options->program;
    char words[MUSTER_COMMAND_SIZE] = "";
    for (size_t i = 0; i < call->count; i++)
        text_append(words, sizeof words, "%s%s", i > 0 ? " " : "", call->words[i]);
    return program->drive_pad(program->context, words, current_of(context)->now_ms, error);
}

static bool await_server(session *play, const command_call *call, bool observes, error_message *error)
{
    return note_server(play, call->words[0], call->count > 1 ? call->words[1] : "", observes, error) &&
           await_match(play, &play->last_server);
}

static bool run_connect(void *context, const command_call *call, error_message *error)
{
    return await_server(context, call, false, error);
}

static bool run_observe(void *context, const command_call *call, error_message *error)
{
    return await_server(context, call, true, error);
}

static bool run_reconnect(void *context, const command_call *call, error_message *error)
{
    (void)call;
    session *play = context;
    if (!play->last_server.name[0])
        return error_set(error, "no server has been joined yet");
    play->last_server.outwaits_lobby = play->options.scripted;
    return await_match(play, &play->last_server);
}

static bool run_host(void *context, const command_call *call, error_message *error)
{
    int64_t port = USUAL_PORT;
    if (call->count > 1 && !text_to_integer(call->words[1], 0, UINT16_MAX, &port))
        return error_set(error, "a port is a number from 0 to %d, not \"%s\"", UINT16_MAX, call->words[1]);
    int64_t slot = 0;
    if (call->count > 2 && !text_ends(call->words[0], save_format.suffix))
        return error_set(error, "only a slot of a saved game can be opened");
    if (call->count > 2 && !text_to_integer(call->words[2], 1, PLAYER_SLOTS, &slot))
        return error_set(error, "a slot is a number from 1 to %d, not \"%s\"", PLAYER_SLOTS, call->words[2]);
    return host(context, call->words[0], &(hosting_options){.port = (uint16_t)port, .password = ""},
                slot ? player_bit((uint8_t)(slot - 1)) : 0, error);
}

static bool run_lobby_map(void *context, const command_call *call, error_message *error)
{
    const current_match *current = current_of(context);
    if (!current->listener)
        return error_set(error, "only the host of a lobby can change its map");
    char maps_folder[PATH_SIZE];
    match_source source = hosting_source(current->options, call->words[0], 0, maps_folder);
    return server_change_map(current->server, &source, error);
}

const lent_command session_commands[] = {
    {"map", "NAME", "Start a match on a map, by its name or path", 1, 1, COMMAND_NAMES_MAP, run_map},
    {"restart", "", "Start the match again", 0, 0, 0, run_restart},
    {"leave", "", "Leave the match for the main menu", 0, 0, 0, run_leave},
    {"save", "NAME", "Save the match", 1, 1, COMMAND_NAMES_SAVE, run_save},
    {"load", "NAME", "Go on with a saved match", 1, 1, COMMAND_NAMES_SAVE, run_load},
    {"quicksave", "", "Save the match as quicksave", 0, 0, 0, run_quicksave},
    {"quickload", "", "Go on with the match saved as quicksave", 0, 0, 0, run_quickload},
    {"replay", "NAME", "Watch a replay, by its name or path", 1, 1, 0, run_replay},
    {"pause", "", "Stop the replay, or let it go on", 0, 0, 0, run_pause},
    {"speed", "PERCENT", "Play the replay at that speed", 1, 1, 0, run_speed},
    {"seek", "TIME", "Go to a time in the replay, such as 90, 1:30, +10 or -10", 1, 1, 0, run_seek},
    {"watch", "PLAYER|all", "Follow that player, counted from 0, or show every side", 1, 1, 0, run_watch},
    {"lua", "CODE", "Run the rest of the line in the map's script", 0, ANY_WORD_COUNT, COMMAND_TAKES_LINE, run_lua},
    {"wait", "MS", "Let that many milliseconds pass", 1, 1, 0, run_wait},
    {"abort", "", "Give up loading, connecting or waiting, and the commands that were to follow", 0, 0, 0, run_abort},
    {"state", "", "Print selection, groups, camera, units and buttons as JSON", 0, 0, 0, run_state},
    {"hash", "", "Print the tick and a hash of the whole world, to compare builds by", 0, 0, 0, run_hash},
    {"screenshot", "FILE", "Write the frame as a PNG", 1, 1, 0, run_screenshot},
    {"pad", "plug|unplug|down KEY|up KEY|left X Y|right X Y", "Work a virtual gamepad", 1, 3, 0, run_pad},
    {"connect", "HOST:PORT [PASSWORD]", "Join a server", 1, 2, 0, run_connect},
    {"observe", "HOST:PORT [PASSWORD]", "Join a server as an observer", 1, 2, 0, run_observe},
    {"reconnect", "", "Take your slot on the last server again", 0, 0, 0, run_reconnect},
    {"host", "MAP [PORT [SLOT]]", "Open a lobby on loopback, for a map or for NAME.save with that slot open", 1, 3,
     COMMAND_NAMES_MAP, run_host},
    {"lobbymap", "MAP", "Change the map of the lobby that you host", 1, 1, COMMAND_NAMES_MAP, run_lobby_map},
};
const size_t session_command_count = COUNT_OF(session_commands);
