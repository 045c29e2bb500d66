#include "server/server.h"

#include "base/memory.h"
#include "server/admission.h"
#include "server/archive/match_files.h"
#include "server/archive/save.h"
#include "server/broadcast.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    TICK_CREDIT = TICK_MS * NORMAL_SPEED,
    /* After a stall the match falls behind the clock, and does not race to catch up. */
    MOST_CREDIT = 10 * TICK_CREDIT,
    HELLO_WAIT_MS = 10000,
    MOST_GUESTS = 2 * PLAYER_SLOTS + MOST_OBSERVERS
};

struct game_server {
    server_options options;
    match *game;
    match_lobby lobby;
    match_files *files;
    match_broadcast *broadcast; /* NULL unless the match has begun and admits observers */
    guest guests[MOST_GUESTS];
    bool clock_started;
    uint64_t now_ms;
    /* Time that no tick has used yet, in milliseconds times the speed. */
    uint64_t credit;
    /* How long the match has stood still for people who are not there. */
    uint64_t stalled_ms;
};

static bool players_are_gone(const game_server *server)
{
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->lobby.claims[slot].claimed)
            return false;
    return server->lobby.begun;
}

static match_moment moment_of(const game_server *server)
{
    return (match_moment){server->game->world->tick, server->now_ms};
}

static observer_list observers_of(const game_server *server)
{
    return (observer_list){server->lobby.observers, server->lobby.observer_count};
}

static void send_to_player(void *context, uint8_t player, const byte_writer *message)
{
    const game_server *server = context;
    match_files_hear(server->files, player, reader_of(message));
    if (server->broadcast && !players_are_gone(server))
        broadcast_hear(server->broadcast, player, reader_of(message), moment_of(server));
    const guest *receiver = server->lobby.claims[player].guest;
    if (receiver)
        link_send(receiver->link, message);
}

static void print_line(void *context, const char *line, bool is_error)
{
    const game_server *server = context;
    server->options.print(server->options.context, line, is_error);
}

/* A replay that cannot be written is no reason to stop a match. */
static void warn(const game_server *server, const error_message *error)
{
    if (server->options.log)
        lobby_log(&server->lobby, "warning: %s", error->text);
    else
        server->options.print(server->options.context, error->text, false);
}

static bool open_lobby(game_server *server, const server_options *options, error_message *error)
{
    server->game->networked = options->networked;
    server->game->bests_folder = options->bests_folder;
    server->lobby = (match_lobby){
        .game = server->game, .people = options->people, .own_slots = options->own_slots, .terms = options->terms};
    server->lobby.log = (operator_log){options->log, options->context};
    if (options->saved.data)
        return lobby_arrange_resumed(&server->lobby, options->opened_slots, error);
    return lobby_arrange(&server->lobby, options->setup, error) || error_prefix(error, "%s", options->source.map);
}

game_server *server_create(const server_options *options, error_message *error)
{
    if (sodium_init() < 0) {
        error_set(error, "libsodium cannot start");
        return NULL;
    }
    game_server *server = memory_allocate(1, sizeof *server);
    server->options = *options;
    match_outlet outlet = {server, send_to_player, print_line};
    server->game =
        options->saved.data ? save_decode(options->saved, outlet, error) : match_load(&options->source, outlet, error);
    if (server->game && open_lobby(server, options, error))
        return server;
    server_destroy(server, "");
    return NULL;
}

void server_destroy(game_server *server, const char *reason)
{
    if (!server)
        return;
    error_message error;
    if (!match_files_close(server->files, &error))
        warn(server, &error);
    for (size_t i = 0; i < MOST_GUESTS; i++) {
        if (server->guests[i].link)
            link_close(server->guests[i].link, reason);
        link_free(server->guests[i].link);
    }
    broadcast_free(server->broadcast);
    match_free(server->game);
    writer_free(&server->lobby.message);
    free(server);
}

void server_accept(game_server *server, net_link *link, bool hosts)
{
    for (size_t i = 0; i < MOST_GUESTS; i++) {
        if (server->guests[i].link)
            continue;
        server->guests[i] = (guest){.link = link, .hosts = hosts, .slot = NO_SLOT_TAKEN};
        if (server->options.networked)
            admission_introduce(&server->lobby, &server->guests[i]);
        return;
    }
    link_close(link, "The server has too many connections.");
    link_free(link);
}

static void open_files(game_server *server)
{
    if (server->files)
        return;
    match_files_options wanted = {server->options.user_folder, server->options.records, PLAYER_SLOTS};
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->lobby.claims[slot].guest && server->lobby.claims[slot].guest->hosts)
            wanted.own_player = slot;
    server->files = match_files_open(server->game, wanted);
}

static void begin(game_server *server)
{
    match *game = server->game;
    const slot_claim *claims = server->lobby.claims;
    lobby_begin(&server->lobby);
    open_files(server);
    const match_terms *terms = &server->lobby.terms;
    if (terms->observers > 0)
        server->broadcast = broadcast_create(&game->description, terms->observer_delay_seconds);
    for (size_t i = 0; i < server->lobby.observer_count && server->broadcast; i++)
        broadcast_welcome(server->broadcast, server->lobby.observers[i]);
    /* A computer is told all that a person would be, so that replays and observers have its view too. */
    bool views_are_kept = server->broadcast || (server->files && server->options.records);
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        bool is_away = claims[slot].claimed && !claims[slot].guest;
        if (claims[slot].guest || (views_are_kept && (game->players[slot].computer || is_away)))
            match_join(game, slot);
        if (views_are_kept && is_away)
            match_leave(game, slot);
    }
    match_catch_up(game);
    server->stalled_ms = 0;
    lobby_log(&server->lobby, "the match has begun");
}

static void take_message(game_server *server, guest *sender, const client_message *message)
{
    match_lobby *lobby = &server->lobby;
    if (sender->slot == NO_SLOT_TAKEN) {
        if (message->kind == CLIENT_HELLO)
            admission_greet(lobby, sender, &message->hello);
        if (sender->observes && server->broadcast)
            broadcast_welcome(server->broadcast, sender);
        if (!lobby->begun && lobby_is_complete(lobby))
            begin(server);
        else if (lobby->outdates_save)
            open_files(server);
    } else if (lobby->begun || message->kind == CLIENT_CARD_KEYS || message->kind == CLIENT_FORMATION) {
        match_receive(server->game, sender->slot, message);
    } else if (message->kind == CLIENT_CHAT) {
        lobby_chat(lobby, sender, &message->chat);
    } else if (message->kind == CLIENT_SLOT) {
        lobby_choose(lobby, sender, &message->slot);
    } else if (message->kind == CLIENT_START && lobby_may_start(lobby, sender)) {
        begin(server);
    }
}

static void serve_guest(game_server *server, guest *served, uint64_t elapsed_ms)
{
    served->waited_ms += elapsed_ms;
    net_link *link = served->link;
    link_update(link, server->now_ms);
    for (byte_reader bytes; link_receive(link, &bytes);) {
        client_message message;
        if (!served->observes && client_message_read(bytes, &message))
            take_message(server, served, &message);
    }
    if (!served->hosts && !served->observes && served->slot == NO_SLOT_TAKEN && served->waited_ms > HELLO_WAIT_MS)
        link_close(link, "The client did not say hello in time.");
    if (link->state == LINK_CLOSED) {
        admission_part(&server->lobby, served);
        link_free(link);
        *served = (guest){0};
    }
}

static bool clock_runs(const game_server *server)
{
    return server->lobby.begun && !server->game->paused && !server->game->held;
}

/* It waits for the people of a saved game, or it was paused and everyone has gone. */
static bool is_stalled(const game_server *server)
{
    if (!server->lobby.begun)
        return server->lobby.resumed;
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->lobby.claims[slot].guest)
            return false;
    return server->game->paused;
}

static void limit_stall(game_server *server, uint64_t elapsed_ms)
{
    server->stalled_ms = is_stalled(server) ? server->stalled_ms + elapsed_ms : 0;
    if (!server->options.longest_stall_ms || server->stalled_ms < server->options.longest_stall_ms)
        return;
    lobby_log(&server->lobby, "the match waits no longer for those who are missing");
    server->game->paused = false;
    if (!server->lobby.begun) {
        admission_stop_waiting(&server->lobby);
        begin(server);
    }
}

void server_update(game_server *server, uint64_t now_ms)
{
    if (!server->clock_started)
        server->now_ms = now_ms;
    server->clock_started = true;
    uint64_t elapsed_ms = now_ms > server->now_ms ? now_ms - server->now_ms : 0;
    server->game->clock_ms = server->now_ms += elapsed_ms;
    if (clock_runs(server)) {
        server->credit += elapsed_ms * server->game->speed;
        admission_count_absence(&server->lobby, elapsed_ms);
    }
    if (server->credit > MOST_CREDIT)
        server->credit = MOST_CREDIT;
    limit_stall(server, elapsed_ms);
    for (size_t i = 0; i < MOST_GUESTS; i++)
        if (server->guests[i].link)
            serve_guest(server, &server->guests[i], elapsed_ms);
    if (!server->lobby.begun && server->options.networked)
        lobby_show_latencies(&server->lobby, server->now_ms);
    if (server->lobby.begun && elapsed_ms > 0) {
        for (; server->credit >= TICK_CREDIT && clock_runs(server); server->credit -= TICK_CREDIT)
            match_tick(server->game);
        match_catch_up(server->game);
        if (server->broadcast)
            broadcast_update(server->broadcast, observers_of(server), moment_of(server),
                             match_is_over(server->game) || players_are_gone(server));
        error_message error;
        if (!match_files_update(server->files, &error))
            warn(server, &error);
    }
    for (size_t i = 0; i < MOST_GUESTS; i++)
        if (server->guests[i].link)
            link_update(server->guests[i].link, server->now_ms);
}

uint64_t server_next_update_ms(const game_server *server)
{
    if (!clock_runs(server))
        return server->now_ms + TICK_MS;
    uint64_t speed = server->game->speed;
    assert(speed >= SLOWEST_SPEED);
    uint64_t lacking = server->credit < TICK_CREDIT ? TICK_CREDIT - server->credit : 1;
    uint64_t wait_ms = (lacking + speed - 1) / speed;
    return server->now_ms + (wait_ms < TICK_MS ? wait_ms : TICK_MS);
}

match *server_match(const game_server *server)
{
    return server->lobby.begun ? server->game : NULL;
}

match *server_match_to_save(const game_server *server)
{
    return server->lobby.begun || server->lobby.outdates_save ? server->game : NULL;
}

bool server_is_networked(const game_server *server)
{
    return server->options.networked;
}

void server_set_terms(game_server *server, match_terms terms)
{
    match_lobby *lobby = &server->lobby;
    assert(terms.observers <= MOST_OBSERVERS && terms.observer_delay_seconds <= LONGEST_OBSERVER_DELAY_SECONDS);
    if (!lobby->begun) {
        lobby->terms = terms;
        for (uint32_t i = terms.observers; i < lobby->observer_count; i++)
            link_close(lobby->observers[i]->link, "The host now allows fewer observers.");
        lobby_show(lobby);
    } else if (terms.selection_limit != lobby->terms.selection_limit) {
        lobby->terms.selection_limit = terms.selection_limit;
        match_set_selection_limit(server->game, terms.selection_limit);
    }
}

bool server_change_map(game_server *server, const match_source *source, error_message *error)
{
    if (server->lobby.begun || server->lobby.resumed || server->lobby.people > 0)
        return error_set(error, "only the lobby of a new match can change its map");
    match *game = match_load(source, server->game->outlet, error);
    if (!game)
        return false;
    game->networked = server->options.networked;
    bool changed = lobby_change_match(&server->lobby, game, error) || error_prefix(error, "%s", source->map);
    match_free(changed ? server->game : game);
    server->game = server->lobby.game;
    return changed;
}

void server_hold(game_server *server, bool held)
{
    held &= server->lobby.begun && match_is_private(server->game);
    if (held != server->game->held) {
        server->game->held = held;
        match_mark_changed(server->game);
    }
}

bool server_is_deserted(const game_server *server)
{
    return players_are_gone(server) &&
           !(server->broadcast && broadcast_is_behind(server->broadcast, observers_of(server)));
}
