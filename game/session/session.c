#include "base/memory.h"
#include "base/text.h"
#include "session/network.h"
#include "session/rejoin_link.h"
#include "session/replays.h"
#include "session/saves.h"
#include "session/state.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    /* Requests that are held back go out one round trip after another, even with no lag. */
    MOST_EXCHANGES = 256,
    NETWORK_REST_MS = 3,
    SCRIPTED_SEED = 1
};

session *session_create(const session_options *options, error_message *error)
{
    if (sodium_init() < 0) {
        error_set(error, "libsodium cannot start");
        return NULL;
    }
    session *play = memory_allocate(1, sizeof *play);
    play->options = *options;
    play->network.tokens.folder = options->user_folder;
    if (options->user_folder)
        text_format(play->maps_folder, sizeof play->maps_folder, "%s/maps", options->user_folder);
    play->client = client_create(&(client_options){.config_folder = options->config_folder,
                                                   .profile = options->profile,
                                                   .custom_keys = options->custom_keys,
                                                   .size = options->size,
                                                   .headless = options->headless,
                                                   .host = session_host(play)},
                                 error);
    if (play->client)
        return play;
    free(play);
    return NULL;
}

static void end_server(session *play)
{
    server_destroy(play->server, "The host has left.");
    play->server = NULL;
}

void session_leave(session *play)
{
    if (client_link(play->client))
        client_detach(play->client, NULL);
    end_server(play);
    network_close(play);
}

void session_destroy(session *play)
{
    if (!play)
        return;
    session_leave(play);
    client_destroy(play->client);
    token_store_free(&play->network.tokens);
    free(play);
}

game_client *session_client(const session *play)
{
    return play->client;
}

static bool clock_is_real(const session *play)
{
    return !play->options.headless || network_is_open(play);
}

static uint64_t real_ms(const session *play)
{
    return play->options.program.real_ms(play->options.program.context);
}

void session_follow_real_time(session *play)
{
    if (play->options.headless)
        play->ahead_ms = play->now_ms - real_ms(play);
}

static uint64_t next_arrival_ms(const session *play)
{
    const net_link *link = client_link(play->client);
    return play->server && link ? loopback_next_arrival_ms(link) : UINT64_MAX;
}

static bool menu_is_open(const session *play)
{
    const match *game = server_match(play->server);
    const world_view *view = client_view(play->client);
    if (!game || !view->active)
        return false;
    hud_window window = game->players[view->player].hud.window;
    return window == WINDOW_MENU || window == WINDOW_SURRENDER || client_holds_match(play->client);
}

void session_update(session *play)
{
    if (clock_is_real(play))
        play->now_ms = real_ms(play) + play->ahead_ms;
    network_update(play);
    if (play->server && !play->options.scripted)
        server_hold(play->server, menu_is_open(play));
    size_t exchanges = 0;
    do {
        if (play->server)
            server_update(play->server, play->now_ms);
        client_update(play->client, play->now_ms);
    } while (next_arrival_ms(play) <= play->now_ms && ++exchanges < MOST_EXCHANGES);
    if (play->server && !client_link(play->client))
        session_leave(play);
    saves_update(play);
    replays_update(play);
}

static uint64_t next_update_ms(const session *play)
{
    uint64_t next_ms = play->server ? server_next_update_ms(play->server) : play->now_ms + TICK_MS;
    if (network_is_open(play) && play->now_ms + NETWORK_REST_MS < next_ms)
        next_ms = play->now_ms + NETWORK_REST_MS;
    if (next_arrival_ms(play) < next_ms)
        next_ms = next_arrival_ms(play);
    return next_ms > play->now_ms ? next_ms : play->now_ms + 1;
}

uint32_t session_rest_ms(const session *play)
{
    return clock_is_real(play) ? (uint32_t)(next_update_ms(play) - play->now_ms) : UINT32_MAX;
}

bool session_pass_time(session *play, uint64_t until_ms, bool (*done)(const session *play))
{
    const session_program *program = &play->options.program;
    session_update(play);
    while (play->now_ms < until_ms && !(done && done(play))) {
        uint64_t next_ms = next_update_ms(play) < until_ms ? next_update_ms(play) : until_ms;
        if (!clock_is_real(play))
            play->now_ms = next_ms;
        else if (!program->idle(program->context, (uint32_t)(next_ms - play->now_ms)))
            return false;
        session_update(play);
    }
    return true;
}

bool session_has_settled(const session *play)
{
    return client_match_ready(play->client) || !client_link(play->client);
}

static void print_script_line(void *context, const char *line, bool is_error)
{
    const session *play = context;
    if (is_error)
        client_print_error(play->client, line);
    else
        client_print(play->client, line);
}

static uint64_t choose_seed(const session *play, const match_setup *setup)
{
    uint64_t seed = play->options.seed ? play->options.seed : play->options.scripted ? SCRIPTED_SEED : 0;
    if (!seed && setup)
        seed = setup->seed;
    if (!seed)
        randombytes_buf(&seed, sizeof seed);
    return seed;
}

server_options session_server_options(session *play, const char *map, const match_setup *setup)
{
    return (server_options){.source = {.map = map,
                                       .maps_folder = play->maps_folder[0] ? play->maps_folder : NULL,
                                       .units_folder = play->options.units_folder,
                                       .seed = choose_seed(play, setup)},
                            .setup = setup,
                            .user_folder = play->options.user_folder,
                            .records = saves_automatic_folder(play, RECORD_SETTING) != NULL,
                            .people = 1,
                            .selection_limit = (uint32_t)client_setting(play->client, SELECTION_LIMIT_SETTING),
                            .context = play,
                            .print = print_script_line};
}

void session_adopt_server(session *play, game_server *server)
{
    net_link *client_end = NULL;
    net_link *server_end = NULL;
    loopback_create(play->options.delay, &client_end, &server_end);
    if (server_is_networked(server))
        client_end = rejoin_link_create(client_end, &play->network.tokens);
    link_update(client_end, play->now_ms);
    client_attach(play->client, client_end);
    end_server(play);
    network_close(play);
    play->server = server;
    server_accept(server, server_end, true);
}

bool session_start_match(session *play, const char *map, const match_setup *setup, error_message *error)
{
    char name[PATH_SIZE];
    if (!text_copy(name, sizeof name, map))
        return error_set(error, "%.80s...: the map's name is too long", map);
    server_options options = session_server_options(play, name, setup);
    game_server *server = server_create(&options, error);
    if (!server)
        return false;
    text_copy(play->map, sizeof play->map, name);
    play->setup = setup ? *setup : (match_setup){0};
    session_adopt_server(play, server);
    session_pass_time(play, UINT64_MAX, session_has_settled);
    return client_link(play->client) || error_set(error, "%s: the match ended as it began", name);
}
