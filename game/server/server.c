#include "base/memory.h"
#include "base/text.h"
#include "server/archive/keeper.h"
#include "server/archive/recorder.h"
#include "server/archive/save.h"
#include "server/guests.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    TICK_CREDIT = TICK_MS * NORMAL_SPEED,
    /* After a stall the match falls behind the clock, and does not race to catch up. */
    MOST_CREDIT = 10 * TICK_CREDIT,
    HELLO_WAIT_MS = 10000,
    LOG_LINE_SIZE = 256
};

void server_log(const game_server *server, const char *format, ...)
{
    if (!server->options.log)
        return;
    char line[LOG_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    server->options.log(server->options.context, line);
}

static void send_to_player(void *context, uint8_t player, const byte_writer *message)
{
    const game_server *server = context;
    if (server->recorder)
        recorder_add(server->recorder, player, reader_of(message));
    const guest *receiver = server->claims[player].guest;
    if (receiver)
        link_send(receiver->link, message);
}

static void print_line(void *context, const char *line, bool is_error)
{
    const game_server *server = context;
    server->options.print(server->options.context, line, is_error);
}

static bool arrange_slots(game_server *server, error_message *error)
{
    const match_setup *wanted = server->options.setup;
    const game_map *map = &server->game->map;
    server->setup = match_default_setup(server->game);
    server->options.setup = NULL;
    for (size_t i = 0; wanted && i < wanted->slot_count && i < map->slot_count; i++)
        server->setup.slots[i] = wanted->slots[i];
    if (!server->options.networked && (!wanted || wanted->slot_count == 0))
        server->setup.slots[0].kind = SLOT_PERSON;
    uint32_t places = 0;
    for (size_t i = 0; i < map->slot_count; i++) {
        setup_slot *slot = &server->setup.slots[i];
        /* People take the slots in order, and whatever the map had there plays those that are left. */
        if (server->options.networked && slot->kind != SLOT_EMPTY &&
            (server->options.people > 0 ? places < server->options.people : slot->kind == SLOT_COMPUTER))
            slot->kind = SLOT_PERSON;
        places += slot->kind == SLOT_PERSON;
    }
    if (places == 0 || places < server->options.people)
        return error_set(error, "%s: the map has room for %u players, and %u were asked for",
                         server->options.source.map, places, server->options.people);
    return true;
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
    bool resumes = options->saved.data != NULL;
    server->game = resumes ? save_decode(options->saved, outlet, error) : match_load(&options->source, outlet, error);
    if (!server->game || !(resumes ? keeper_arrange_resumed : arrange_slots)(server, error)) {
        server_destroy(server, "");
        return NULL;
    }
    server->game->networked = options->networked;
    return server;
}

void server_destroy(game_server *server, const char *reason)
{
    if (!server)
        return;
    for (size_t i = 0; i < MOST_GUESTS; i++) {
        if (server->guests[i].link)
            link_close(server->guests[i].link, reason);
        link_free(server->guests[i].link);
    }
    keeper_finish(server);
    match_free(server->game);
    writer_free(&server->message);
    free(server);
}

void server_accept(game_server *server, net_link *link, bool hosts)
{
    for (size_t i = 0; i < MOST_GUESTS; i++) {
        if (!server->guests[i].link) {
            server->guests[i] = (guest){.link = link, .hosts = hosts, .slot = NO_SLOT_TAKEN};
            return;
        }
    }
    link_close(link, "The server is full.");
    link_free(link);
}

static void take_message(game_server *server, guest *sender, const client_message *message)
{
    if (sender->slot == NO_SLOT_TAKEN) {
        if (message->kind == CLIENT_HELLO)
            lobby_greet(server, sender, &message->hello);
    } else if (server->begun || message->kind == CLIENT_CARD_KEYS) {
        match_receive(server->game, sender->slot, message);
    } else if (message->kind == CLIENT_CHAT) {
        lobby_chat(server, sender, &message->chat);
    } else if (message->kind == CLIENT_SLOT) {
        lobby_choose(server, sender, &message->slot);
    } else if (message->kind == CLIENT_START) {
        lobby_start(server, sender);
    }
}

static void serve_guest(game_server *server, guest *served, uint64_t elapsed_ms)
{
    served->waited_ms += elapsed_ms;
    net_link *link = served->link;
    link_update(link, server->now_ms);
    for (byte_reader bytes; link_receive(link, &bytes);) {
        client_message message;
        if (client_message_read(bytes, &message))
            take_message(server, served, &message);
    }
    if (!served->hosts && served->slot == NO_SLOT_TAKEN && served->waited_ms > HELLO_WAIT_MS)
        link_close(link, "The client did not say hello in time.");
    if (link->state == LINK_CLOSED) {
        lobby_part(server, served);
        link_free(link);
        *served = (guest){0};
    }
}

static bool clock_runs(const game_server *server)
{
    return server->begun && !server->game->paused && !server->game->held;
}

void server_update(game_server *server, uint64_t now_ms)
{
    if (!server->clock_started)
        server->now_ms = now_ms;
    server->clock_started = true;
    uint64_t elapsed_ms = now_ms > server->now_ms ? now_ms - server->now_ms : 0;
    server->game->clock_ms = server->now_ms += elapsed_ms;
    if (clock_runs(server))
        server->credit += elapsed_ms * server->game->speed;
    if (server->credit > MOST_CREDIT)
        server->credit = MOST_CREDIT;
    for (size_t i = 0; i < MOST_GUESTS; i++)
        if (server->guests[i].link)
            serve_guest(server, &server->guests[i], elapsed_ms);
    if (server->begun && elapsed_ms > 0) {
        lobby_expire(server);
        for (; server->credit >= TICK_CREDIT && clock_runs(server); server->credit -= TICK_CREDIT)
            match_tick(server->game);
        match_catch_up(server->game);
        keeper_update(server);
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
    uint64_t lacking = server->credit < TICK_CREDIT ? TICK_CREDIT - server->credit : 1;
    uint64_t wait_ms = (lacking + speed - 1) / speed;
    return server->now_ms + (wait_ms < TICK_MS ? wait_ms : TICK_MS);
}

match *server_match(const game_server *server)
{
    return server->begun ? server->game : NULL;
}

void server_set_selection_limit(game_server *server, uint32_t limit)
{
    server->options.selection_limit = limit;
    if (server->begun)
        match_set_selection_limit(server->game, limit);
}

void server_hold(game_server *server, bool held)
{
    held &= server->begun && match_is_private(server->game);
    if (held != server->game->held) {
        server->game->held = held;
        match_mark_changed(server->game);
    }
}

bool server_is_deserted(const game_server *server)
{
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->claims[slot].claimed)
            return false;
    return server->begun;
}
