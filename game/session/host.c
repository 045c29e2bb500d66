#include "base/memory.h"
#include "base/text.h"
#include "script/map_loader.h"
#include "session/network.h"
#include "session/replays.h"
#include "session/saves.h"
#include "session/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_WAIT_MS = 24 * 3600 * 1000,
    USUAL_SELECTION_LIMIT = 24
};

static bool run_map(void *context, const command_call *call, error_message *error)
{
    return session_start_match(context, call->words[0], NULL, error);
}

static bool run_restart(void *context, const command_call *call, error_message *error)
{
    (void)call;
    session *play = context;
    const match *game = play->server ? server_match(play->server) : NULL;
    if (!game || !match_is_private(game) || !play->map[0])
        return error_set(error, "only a single-player match that was started here can be restarted");
    return session_start_match(play, play->map, &play->setup, error);
}

static bool run_leave(void *context, const command_call *call, error_message *error)
{
    (void)call;
    session *play = context;
    if (!client_link(play->client))
        return error_set(error, "there is no match to leave");
    session_leave(play);
    return true;
}

static bool run_lua(void *context, const command_call *call, error_message *error)
{
    const session *play = context;
    match *game = play->server ? server_match(play->server) : NULL;
    if (game)
        return match_run_lua(game, call->line, error);
    bool is_guest = client_link(play->client) && !play->server;
    return error_set(error, is_guest ? "lua is only for the player who hosts the match" : "lua needs a match");
}

static bool run_wait(void *context, const command_call *call, error_message *error)
{
    session *play = context;
    int64_t duration_ms = 0;
    if (!text_to_integer(call->words[0], 0, LONGEST_WAIT_MS, &duration_ms))
        return error_set(error, "wait takes milliseconds from 0 to %d, not \"%s\"", LONGEST_WAIT_MS, call->words[0]);
    if (play->waiting)
        return error_set(error, "another wait is under way");
    play->waiting = true;
    session_update(play);
    session_pass_time(play, play->now_ms + (uint64_t)duration_ms, NULL);
    play->waiting = false;
    return true;
}

static bool run_state(void *context, const command_call *call, error_message *error)
{
    (void)call;
    (void)error;
    const session *play = context;
    const match *game = play->server ? server_match(play->server) : NULL;
    muster_ids selection = {0};
    if (game)
        selection = muster_authority_selection(game->authority, client_view(play->client)->player);
    byte_writer json = {0};
    client_write_state(play->client, game ? &selection : NULL, &json);
    write_u8(&json, '\0');
    client_print(play->client, (const char *)json.data);
    writer_free(&json);
    return true;
}

static bool run_screenshot(void *context, const command_call *call, error_message *error)
{
    const session_program *program = &((const session *)context)->options.program;
    return program->screenshot(program->context, call->words[0], error);
}

static bool run_pad(void *context, const command_call *call, error_message *error)
{
    const session *play = context;
    const session_program *program = &play->options.program;
    char words[MUSTER_COMMAND_SIZE] = "";
    for (size_t i = 0; i < call->count; i++)
        text_append(words, sizeof words, "%s%s", i > 0 ? " " : "", call->words[i]);
    return program->drive_pad(program->context, words, play->now_ms, error);
}

static bool run_connect(void *context, const command_call *call, error_message *error)
{
    return network_connect(context, call->words[0], call->count > 1 ? call->words[1] : "", error);
}

static bool run_reconnect(void *context, const command_call *call, error_message *error)
{
    (void)call;
    return network_reconnect(context, error);
}

static bool run_host(void *context, const command_call *call, error_message *error)
{
    int64_t port = UDP_DEFAULT_PORT;
    if (call->count > 1 && !text_to_integer(call->words[1], 0, UINT16_MAX, &port))
        return error_set(error, "a port is a number from 0 to %d, not \"%s\"", UINT16_MAX, call->words[1]);
    return network_host(context, call->words[0], &(hosting_options){.port = (uint16_t)port, .password = ""}, error);
}

static const host_command commands[] = {
    {"map", "NAME", "Start a match on a map, by its name or path", 1, 1, COMMAND_NAMES_MAP, run_map},
    {"restart", "", "Start the match again", 0, 0, 0, run_restart},
    {"leave", "", "Leave the match for the main menu", 0, 0, 0, run_leave},
    {"save", "NAME", "Save the match", 1, 1, COMMAND_NAMES_SAVE, saves_run_save},
    {"load", "NAME", "Go on with a saved match", 1, 1, COMMAND_NAMES_SAVE, saves_run_load},
    {"quicksave", "", "Save the match as quicksave", 0, 0, 0, saves_run_quicksave},
    {"quickload", "", "Go on with the match saved as quicksave", 0, 0, 0, saves_run_quickload},
    {"replay", "NAME", "Watch a replay, by its name or path", 1, 1, 0, replays_run_replay},
    {"pause", "", "Stop the replay, or let it go on", 0, 0, 0, replays_run_pause},
    {"speed", "PERCENT", "Play the replay at that speed", 1, 1, 0, replays_run_speed},
    {"seek", "TIME", "Go to a time in the replay, such as 90, 1:30, +10 or -10", 1, 1, 0, replays_run_seek},
    {"watch", "PLAYER", "See the replay as that player did, counted from 0", 1, 1, 0, replays_run_watch},
    {"lua", "CODE", "Run the rest of the line in the map's script", 0, ANY_WORD_COUNT, COMMAND_TAKES_LINE, run_lua},
    {"wait", "MS", "Let that many milliseconds pass", 1, 1, 0, run_wait},
    {"state", "", "Print selection, groups, camera, units and buttons as JSON", 0, 0, 0, run_state},
    {"screenshot", "FILE", "Write the frame as a PNG", 1, 1, 0, run_screenshot},
    {"pad", "plug|unplug|down KEY|up KEY|left X Y|right X Y", "Work a virtual gamepad", 1, 3, 0, run_pad},
    {"connect", "HOST:PORT [PASSWORD]", "Join a server", 1, 2, 0, run_connect},
    {"reconnect", "", "Take your slot on the last server again", 0, 0, 0, run_reconnect},
    {"host", "MAP [PORT]", "Open a lobby on loopback", 1, 2, COMMAND_NAMES_MAP, run_host},
};

static bool apply_selection_limit(void *context, int32_t value, error_message *error)
{
    const session *play = context;
    if (play->server)
        server_set_selection_limit(play->server, (uint32_t)value);
    else if (play->client && client_link(play->client))
        return error_set(error, SELECTION_LIMIT_SETTING " is the server's, and only its host can change it");
    return true;
}

static const host_setting settings[] = {
    {SELECTION_LIMIT_SETTING, "The most units in a selection, in matches that you host", 1, MUSTER_MAX_SELECTION,
     USUAL_SELECTION_LIMIT, apply_selection_limit},
    {AUTOSAVE_SETTING, "Minutes between autosaves, or 0 for none", 0, 60, 3, NULL},
    {RECORD_SETTING, "Record a replay of each match", 0, 1, 1, NULL},
    {HEADLESS_FILES_SETTING, "Write autosaves and replays in headless play too", 0, 1, 0, NULL},
};

static void print_line(void *context, const char *line)
{
    static const char error_mark[] = "error: ";
    const session *play = context;
    if (play->caught_error && text_begins(line, error_mark))
        error_set(play->caught_error, "%s", line + sizeof error_mark - 1);
    else
        play->options.program.print(play->options.program.context, line);
}

static map_list find_maps(const session *play)
{
    map_list maps = {0};
    map_list_find(&maps, play->maps_folder[0] ? play->maps_folder : NULL);
    return maps;
}

static listed_file *list_files(void *context, listing_kind kind, size_t *count)
{
    *count = 0;
    if (kind != LISTING_MAPS)
        return saves_list(context, kind, count);
    map_list maps = find_maps(context);
    listed_file *files = memory_allocate(maps.count, sizeof *files);
    for (; *count < maps.count; ++*count)
        text_copy(files[*count].name, sizeof files[*count].name, maps.entries[*count].name);
    map_list_free(&maps);
    return files;
}

static bool preview_map(void *context, const char *name, game_map *map, error_message *error)
{
    map_list maps = find_maps(context);
    const char *path = name;
    for (size_t i = 0; i < maps.count; i++)
        if (strcasecmp(maps.entries[i].name, name) == 0)
            path = maps.entries[i].path;
    bool done = map_preview(path, map, error);
    map_list_free(&maps);
    return done;
}

static bool start_match(void *context, const char *map, const match_setup *setup, error_message *error)
{
    return session_start_match(context, map, setup, error);
}

static bool host_match(void *context, const char *map, const hosting_options *options, error_message *error)
{
    return network_host(context, map, options, error);
}

static bool join_match(void *context, const char *address, const char *password, error_message *error)
{
    return network_join(context, address, password, error);
}

static const char *hosted_address(void *context)
{
    return ((const session *)context)->network.hosted_address;
}

static network_role role(void *context)
{
    const session *play = context;
    return !network_is_open(play) ? ROLE_ALONE : play->server ? ROLE_HOST : ROLE_GUEST;
}

client_host session_host(session *play)
{
    return (client_host){.context = play,
                         .print = print_line,
                         .hear = network_hear,
                         .usual_port = UDP_DEFAULT_PORT,
                         .commands = commands,
                         .command_count = COUNT_OF(commands),
                         .settings = settings,
                         .setting_count = COUNT_OF(settings),
                         .list = list_files,
                         .save_exists = saves_exist,
                         .preview_map = preview_map,
                         .start_match = start_match,
                         .host_match = host_match,
                         .join_match = join_match,
                         .hosted_address = hosted_address,
                         .role = role};
}
