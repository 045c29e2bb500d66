#include "apps/server/service.h"

#include "apps/server/log.h"
#include "base/text.h"
#include "net/remote/listener.h"
#include "os/clock.h"
#include "os/command_line.h"
#include "os/file.h"
#include "os/network.h"
#include "os/signals.h"
#include "server/archive/autosave.h"
#include "server/archive/save.h"
#include "server/server.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_PLAYERS = 2,
    /* Signals are looked for between waits, and a lossy link needs its timers served. */
    LONGEST_REST_MS = 10,
    AUTOSAVE_TICKS = 3 * 60 * TICKS_PER_SECOND,
    /* Nobody watches over a server that continues by itself, so an abandoned match must not hold it for ever. */
    LONGEST_UNATTENDED_STALL_MS = 24 * 3600 * 1000
};

typedef struct {
    server_log log;
    char folder[PATH_SIZE]; /* for saves and the replay, or "" */
    game_server *server;
    net_listener *listener;
} service;

static void log_line(void *log, const char *line)
{
    server_log_print(log, STREAM_OUTPUT, "%s", line);
}

/* Standard output begins with the address, whatever a map has to say while it loads. */
static void print_script_line(void *log, const char *line, bool is_error)
{
    server_log_print(log, STREAM_ERROR, "%s: %s", is_error ? "error" : "map", line);
}

static void log_refusal(void *log, const char *address, const char *reason)
{
    server_log_print(log, STREAM_OUTPUT, "%s was turned away: %s", address, reason);
}

static bool save(service *running, match *game, autosave_reason reason)
{
    char path[PATH_SIZE];
    error_message error = {"there is no folder for it: give --data-dir, or set HOME"};
    bool saved = running->folder[0] && autosave_write(game, (byte_reader){0}, reason, running->folder, path, &error);
    if (saved)
        server_log_print(&running->log, STREAM_OUTPUT, "saved as %s", path);
    else
        server_log_print(&running->log, STREAM_ERROR, "error: the match could not be saved: %s", error.text);
    return saved;
}

static void take_turn(service *running)
{
    uint64_t now_ms = clock_steady_ms();
    for (net_link *link; (link = listener_accept(running->listener, now_ms));) {
        server_log_print(&running->log, STREAM_OUTPUT, "%s has connected",
                         listener_accepted_address(running->listener));
        server_accept(running->server, link, false);
    }
    server_update(running->server, now_ms);
    server_log_flush(&running->log);
    uint64_t next_ms = server_next_update_ms(running->server);
    now_ms = clock_steady_ms();
    if (next_ms > now_ms)
        listener_wait(running->listener,
                      next_ms - now_ms < LONGEST_REST_MS ? (uint32_t)(next_ms - now_ms) : LONGEST_REST_MS);
}

/* False if an unfinished match was lost. */
static bool serve(service *running, bool resumed)
{
    uint32_t autosave_tick = 0;
    while (!stop_signal_came() && !server_is_deserted(running->server)) {
        take_turn(running);
        match *game = server_match(running->server);
        if (!game || game->world->tick < autosave_tick || match_is_over(game))
            continue;
        /* A resumed match is saved at once, so that this folder knows of it and of any new tokens. */
        if (autosave_tick > 0 || resumed)
            save(running, game, AUTOSAVE_PERIODIC);
        autosave_tick = game->world->tick + AUTOSAVE_TICKS;
    }
    match *last = server_match_to_save(running->server);
    bool kept = !last || match_is_over(last) || save(running, last, AUTOSAVE_AT_STOP);
    log_line(&running->log, server_is_deserted(running->server) ? "everyone has left; stopping" : "stopping");
    return kept;
}

static bool read_slots(const char *list, player_mask *slots, error_message *error)
{
    char *copy = text_duplicate(list), *rest = copy;
    int64_t slot = 0;
    bool sound = true;
    while (rest && (sound = text_to_integer(strsep(&rest, ","), 1, PLAYER_SLOTS, &slot)))
        *slots |= player_bit((uint8_t)(slot - 1));
    free(copy);
    return sound || error_set(error, "--open-slot takes numbers from 1 to %d with commas between, not \"%s\"",
                              PLAYER_SLOTS, list);
}

static game_server *resume_server(server_options wanted, const char *path, error_message *error)
{
    byte_writer content = {0};
    game_server *server = NULL;
    if (save_read(path, &content, error)) {
        wanted.saved = reader_of(&content);
        server = server_create(&wanted, error);
        if (!server)
            error_prefix(error, "%s", path);
    }
    writer_free(&content);
    return server;
}

/* `saved` is the path of the game to resume, or NULL. */
static bool open_server(service *running, const service_options *options, const char *saved, error_message *error)
{
    char maps_folder[PATH_SIZE] = "";
    if (options->data_dir)
        text_format(maps_folder, sizeof maps_folder, "%s/maps", options->data_dir);
    server_options wanted = {
        .source = {options->map, options->data_dir ? maps_folder : NULL, options->units, (uint64_t)options->seed},
        .longest_stall_ms = options->continues ? LONGEST_UNATTENDED_STALL_MS : 0,
        .user_folder = running->folder[0] ? running->folder : NULL,
        .records = true,
        /* With --continue the count is for new matches, and the unfinished one waits for all of its players. */
        .people = options->resume || !saved ? (uint32_t)options->players : 0,
        .networked = true,
        .terms = {(uint32_t)options->selection_limit, (uint32_t)options->observers, (uint32_t)options->observer_delay,
                  options->free_alliances},
        .context = &running->log,
        .print = print_script_line,
        .log = log_line};
    if (!saved && !wanted.people)
        wanted.people = USUAL_PLAYERS;
    if (!wanted.source.seed)
        randombytes_buf(&wanted.source.seed, sizeof wanted.source.seed);
    if (options->open_slots[0] && !options->resume && !options->continues)
        return error_set(error, "--open-slot is for a saved game: give --resume or --continue");
    if (options->open_slots[0] && !read_slots(options->open_slots, &wanted.opened_slots, error))
        return false;
    running->server = saved ? resume_server(wanted, saved, error) : server_create(&wanted, error);
    return running->server != NULL;
}

static bool open_listener(service *running, const service_options *options, error_message *error)
{
    char password[PASSWORD_SIZE];
    websocket_options websocket = {options->websocket, options->websocket_listen, (uint16_t)options->websocket_port,
                                   options->origins[0] ? options->origins : NULL};
    websocket.wanted |= websocket.ip || websocket.port || websocket.origins;
    listener_options place = {.address = options->listen,
                              .port = (uint16_t)options->port,
                              .password = password,
                              .version = PROTOCOL_VERSION,
                              .websocket = websocket,
                              .refusals = {log_refusal, &running->log},
                              .take_destination = socket_take_destination};
    return read_password_file(options->password_file, password, sizeof password, error) &&
           (running->listener = listener_open(&place, error));
}

static bool find_folder(service *running, const char *data_dir, error_message *error)
{
    if (data_dir)
        return folder_create(data_dir, error) && text_copy(running->folder, sizeof running->folder, data_dir);
    path_of_user_data(running->folder);
    if (!running->folder[0])
        server_log_print(&running->log, STREAM_ERROR,
                         "warning: nothing is saved or recorded: give --data-dir, or set HOME or XDG_DATA_HOME");
    return true;
}

static int run(service *running, const service_options *options, error_message *error)
{
    char unfinished[PATH_SIZE];
    const char *saved = options->resume;
    if (!find_folder(running, options->data_dir, error))
        return EXIT_CANNOT_START;
    if (!saved && options->continues && running->folder[0] && autosave_find_unfinished(running->folder, unfinished))
        saved = unfinished;
    if (!open_server(running, options, saved, error) || !open_listener(running, options, error))
        return EXIT_CANNOT_START;
    server_log_print(&running->log, STREAM_OUTPUT, "listening on %s", listener_address(running->listener));
    if (listener_url(running->listener))
        server_log_print(&running->log, STREAM_OUTPUT, "listening for WebSocket on %s",
                         listener_url(running->listener));
    if (saved)
        server_log_print(&running->log, STREAM_OUTPUT, "resuming %s once its players are back", saved);
    return serve(running, saved != NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int service_run(const service_options *options)
{
    service running = {.log = server_log_open()};
    error_message error;
    stop_signals_catch();
    int status = run(&running, options, &error);
    if (status == EXIT_CANNOT_START)
        server_log_print(&running.log, STREAM_ERROR, "muster-server: %s", error.text);
    server_destroy(running.server, "The server has stopped.");
    listener_free(running.listener);
    server_log_close(&running.log);
    return status;
}
