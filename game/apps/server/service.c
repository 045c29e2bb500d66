#include "apps/server/service.h"

#include "base/text.h"
#include "net/udp.h"
#include "os/file.h"
#include "server/archive/autosave.h"
#include "server/archive/save.h"
#include "server/command_line.h"
#include "server/server.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

enum {
    USUAL_PLAYERS = 2,
    /* Signals are looked for between waits, and a lossy link needs its timers served. */
    LONGEST_REST_MS = 10,
    AUTOSAVE_TICKS = 3 * 60 * TICKS_PER_SECOND,
    NANOSECONDS_IN_MS = 1000000
};

static void log_line(void *context, const char *line)
{
    (void)context;
    puts(line);
}

/* Standard output begins with the address, whatever a map has to say while it loads. */
static void print_script_line(void *context, const char *line, bool is_error)
{
    (void)context;
    fprintf(stderr, "%s: %s\n", is_error ? "error" : "map", line);
}

static void log_refusal(void *host, const char *address, const char *reason)
{
    (void)host;
    printf("%s was turned away: %s\n", address, reason);
}

static uint64_t steady_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / NANOSECONDS_IN_MS;
}

static void autosave(match *game, const char *folder)
{
    char path[PATH_SIZE];
    error_message error;
    if (autosave_write(game, (byte_reader){0}, AUTOSAVE_PERIODIC, folder, path, &error))
        printf("saved as %s\n", path);
    else
        printf("the autosave failed: %s\n", error.text);
}

static void take_turn(game_server *server, udp_listener *listener)
{
    uint64_t now_ms = steady_ms();
    for (net_link *link = udp_accept(listener, now_ms); link; link = udp_accept(listener, now_ms)) {
        printf("%s has connected\n", udp_accepted_address(listener));
        server_accept(server, link, false);
    }
    server_update(server, now_ms);
    uint64_t next_ms = server_next_update_ms(server);
    now_ms = steady_ms();
    if (next_ms > now_ms)
        udp_wait(listener, next_ms - now_ms < LONGEST_REST_MS ? (uint32_t)(next_ms - now_ms) : LONGEST_REST_MS);
}

static void serve(game_server *server, udp_listener *listener, const char *data_dir)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    sigprocmask(SIG_BLOCK, &stops, NULL);
    printf("listening on %s\n", udp_listener_address(listener));
    uint32_t autosave_tick = 0;
    while (!server_is_deserted(server)) {
        bool stops_now = sigtimedwait(&stops, NULL, &(struct timespec){0}) > 0;
        match *game = server_match(server);
        if (game && data_dir && (stops_now || game->world->tick >= autosave_tick)) {
            if (stops_now || autosave_tick > 0)
                autosave(game, data_dir);
            autosave_tick = game->world->tick + AUTOSAVE_TICKS;
        }
        if (stops_now)
            break;
        take_turn(server, listener);
    }
    puts(server_is_deserted(server) ? "everyone has left; stopping" : "stopping");
}

static game_server *open_server(const service_options *options, const char *replays_in, error_message *error)
{
    char maps_folder[PATH_SIZE] = "";
    if (options->data_dir)
        text_format(maps_folder, sizeof maps_folder, "%s/maps", options->data_dir);
    server_options wanted = {
        .source = {options->map, options->data_dir ? maps_folder : NULL, options->units, (uint64_t)options->seed},
        .replays_in = replays_in,
        .people = options->players || options->resume ? (uint32_t)options->players : USUAL_PLAYERS,
        .networked = true,
        .selection_limit = (uint32_t)options->selection_limit,
        .print = print_script_line,
        .log = log_line};
    if (!wanted.source.seed)
        randombytes_buf(&wanted.source.seed, sizeof wanted.source.seed);
    if (!options->resume)
        return server_create(&wanted, error);
    byte_writer content = {0};
    game_server *server = NULL;
    if (save_read(options->resume, &content, error)) {
        wanted.saved = reader_of(&content);
        server = server_create(&wanted, error);
        if (!server)
            error_prefix(error, "%s", options->resume);
    }
    writer_free(&content);
    return server;
}

bool service_run(const service_options *options, error_message *error)
{
    char password[PASSWORD_SIZE];
    if (!read_password_file(options->password_file, password, error) ||
        (options->data_dir && !folder_create(options->data_dir, error)))
        return false;
    char user_folder[PATH_SIZE];
    path_of_user_data(user_folder);
    const char *replays_in = options->data_dir ? options->data_dir : user_folder[0] ? user_folder : NULL;
    if (!replays_in)
        fputs("warning: no replay is recorded: give --data-dir, or set HOME or XDG_DATA_HOME\n", stderr);
    game_server *server = open_server(options, replays_in, error);
    udp_listen_options place = {
        options->listen, (uint16_t)options->port, password, PROTOCOL_VERSION, log_refusal, NULL};
    udp_listener *listener = server ? udp_listen(&place, error) : NULL;
    bool started = listener != NULL;
    if (started)
        serve(server, listener, options->data_dir);
    server_destroy(server, "The server has stopped.");
    udp_listener_free(listener);
    return started;
}
