#include "tests/server/party.h"
#include "sim/units/lifecycle.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/archive/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "party: %s\n", what);
        abort();
    }
}

static void print_line(void *context, const char *line, bool is_error)
{
    party *company = context;
    require(!is_error, line);
    text_copy(company->printed, sizeof company->printed, line);
}

party *party_create(const char *map, uint32_t people)
{
    party *company = memory_allocate(1, sizeof *company);
    error_message error;
    server_options options = {.source = {.map = map, .seed = 1},
                              .people = people,
                              .networked = true,
                              .context = company,
                              .print = print_line};
    company->checks_caches = true;
    company->server = server_create(&options, &error);
    require(company->server, error.text);
    return company;
}

void party_resume(party *company, server_options options)
{
    byte_writer content = {0};
    error_message error;
    require(save_encode(server_match(company->server), (byte_reader){0}, &content, &error), error.text);
    server_destroy(company->server, "The server has stopped.");
    options.saved = reader_of(&content);
    options.networked = true;
    options.context = company;
    options.print = print_line;
    company->server = server_create(&options, &error);
    require(company->server, error.text);
    writer_free(&content);
}

void party_free(party *company)
{
    server_destroy(company->server, "The test is over.");
    for (visitor *guest = company->visitors; guest < company->visitors + company->count; guest++) {
        link_free(guest->link);
        feed_free(&guest->feed);
        muster_seat_destroy(guest->seat);
    }
    writer_free(&company->message);
    free(company);
}

static void take_message(const party *company, visitor *guest, byte_reader bytes)
{
    server_message message;
    guest->bytes_received += bytes.size;
    require(feed_receive(&guest->feed, bytes, &message), "the server sent a malformed message");
    if (message.kind == SERVER_WELCOME)
        memcpy(guest->token, message.token, TOKEN_SIZE);
    if (message.kind == SERVER_LOBBY)
        guest->lobby = message.lobby;
    if (message.kind == SERVER_SCORE)
        guest->score = message.score;
    if (message.kind == SERVER_SNAPSHOT && company->watch)
        company->watch(company, guest);
    if (message.kind == SERVER_NOTICE) {
        guest->notice = message.notice;
        guest->notice_count++;
    }
    if (message.kind == SERVER_CONTROLS)
        require(muster_seat_receive(guest->seat, message.controls.data, message.controls.size) == MUSTER_OK,
                "the seat refused the authority's bytes");
}

static void post(party *company, const visitor *sender, const client_message *message)
{
    client_message_write(&company->message, message);
    link_send(sender->link, &company->message);
}

/* Returns whether the visitor sent anything. */
static bool attend(party *company, visitor *guest)
{
    for (byte_reader bytes; !guest->deaf && link_receive(guest->link, &bytes);)
        take_message(company, guest, bytes);
    muster_seat_update(guest->seat, guest->feed.view.tick * TICK_MS);
    for (muster_event event; muster_seat_poll(guest->seat, &event);)
        continue;
    bool sent = false;
    for (muster_bytes bytes; (bytes = muster_seat_send(guest->seat)).size > 0; sent = true)
        post(company, guest,
             &(client_message){.kind = CLIENT_CONTROLS, .controls = reader_over(bytes.data, bytes.size)});
    return sent;
}

void party_exchange(party *company)
{
    for (bool sent = true; sent;) {
        server_update(company->server, company->now_ms);
        sent = false;
        for (size_t i = 0; i < company->count; i++)
            sent |= attend(company, &company->visitors[i]);
    }
}

static void give_link(party *company, visitor *guest, bool hosts)
{
    net_link *server_end = NULL;
    loopback_create((loopback_delay){0}, &guest->link, &server_end);
    server_accept(company->server, server_end, hosts);
}

visitor *party_connect(party *company, bool hosts)
{
    require(company->count < PARTY_SIZE, "too many visitors");
    visitor *guest = &company->visitors[company->count++];
    guest->seat = muster_seat_create(&(muster_seat_config){.max_heroes = 4096, .max_selection = MOST_SELECTED});
    give_link(company, guest, hosts);
    return guest;
}

void party_send(party *company, visitor *sender, const client_message *message)
{
    post(company, sender, message);
    party_exchange(company);
}

visitor *party_join(party *company, const char *name)
{
    visitor *guest = party_connect(company, false);
    client_message message = {.kind = CLIENT_HELLO, .hello.version = PROTOCOL_VERSION};
    text_copy(message.hello.name, sizeof message.hello.name, name);
    party_send(company, guest, &message);
    return guest;
}

void party_rejoin(party *company, visitor *returner)
{
    link_free(returner->link);
    muster_seat_disconnect(returner->seat);
    give_link(company, returner, false);
    client_message message = {.kind = CLIENT_HELLO, .hello.version = PROTOCOL_VERSION};
    memcpy(message.hello.token, returner->token, TOKEN_SIZE);
    party_send(company, returner, &message);
}

void party_command(party *company, visitor *sender, const char *line)
{
    require(muster_seat_command(sender->seat, line, (uint32_t)company->now_ms) == MUSTER_OK, line);
    party_exchange(company);
}

void party_order(party *company, visitor *sender, const char *text, muster_target target)
{
    require(muster_seat_order(sender->seat, text, target, false, (uint32_t)company->now_ms) == MUSTER_OK, text);
    party_exchange(company);
}

void party_wait(party *company, uint32_t duration_ms)
{
    for (uint32_t passed_ms = 0; passed_ms < duration_ms; passed_ms += TICK_MS) {
        company->now_ms += TICK_MS;
        party_exchange(company);
    }
    const match *game = server_match(company->server);
    const char *fault = game && company->checks_caches ? match_check(game) : NULL;
    require(!fault, fault);
}

void party_lua(party *company, const char *code)
{
    error_message error;
    require(match_run_lua(server_match(company->server), code, &error), error.text);
    party_wait(company, TICK_MS);
}

sim_unit *party_spawn(party *company, const char *type, uint8_t owner, int32_t x, int32_t y)
{
    match *game = server_match(company->server);
    sim_unit *unit = unit_create(game->world, owner, rawcode_of(type), (point){FIXED(x), FIXED(y)}, 0);
    require(unit, type);
    match_mark_changed(game);
    match_catch_up(game);
    party_exchange(company);
    return unit;
}
