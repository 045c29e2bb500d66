/* What observers add to the server's cost for an eight-player match, with everyone on UDP: observer_bench [MINUTES]. */
#include "base/memory.h"
#include "bench/clock.h"
#include "net/remote/dial.h"
#include "net/remote/listener.h"
#include "server/server.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYERS = 8,
    OBSERVERS = 32,
    /* As often as muster-server wakes. */
    STEP_MS = 10
};

typedef struct {
    game_server *server;
    net_listener *listener;
    net_link *clients[PLAYERS + OBSERVERS];
    size_t count, last_client_bytes;
    uint64_t now_ms;
    double server_ms;
} arena;

static void print_nothing(void *context, const char *line, bool is_error)
{
    (void)context;
    (void)line;
    (void)is_error;
}

/* The clients decode nothing, and only the server's time counts. */
static void step(arena *place)
{
    place->now_ms += STEP_MS;
    double start_ms = cpu_ms();
    for (net_link *link; (link = listener_accept(place->listener, place->now_ms));)
        server_accept(place->server, link, false);
    server_update(place->server, place->now_ms);
    place->server_ms += cpu_ms() - start_ms;
    for (size_t i = 0; i < place->count; i++) {
        link_update(place->clients[i], place->now_ms);
        for (byte_reader message; link_receive(place->clients[i], &message);)
            place->last_client_bytes += i + 1 == place->count ? message.size : 0;
        if (place->clients[i]->state == LINK_CLOSED) {
            fprintf(stderr, "observer_bench: %s\n", place->clients[i]->reason);
            exit(EXIT_FAILURE);
        }
    }
}

static void join(arena *place, bool observes)
{
    dial_options options = {.address = listener_address(place->listener), .version = PROTOCOL_VERSION};
    net_link *link = place->clients[place->count++] = dial_server(&options, NULL);
    while (link->state == LINK_CONNECTING)
        step(place);
    byte_writer bytes = {0};
    client_message_write(
        &bytes, &(client_message){.kind = CLIENT_HELLO, .hello = {.version = PROTOCOL_VERSION, .observes = observes}});
    link_send(link, &bytes);
    writer_free(&bytes);
}

static double measure(uint32_t observers, uint32_t minutes)
{
    server_options options = {.source = {.map = SOURCE_FOLDER "/tests/server/eight-towns.lua", .seed = 1},
                              .people = PLAYERS,
                              .networked = true,
                              .terms = {.observers = observers, .observer_delay_seconds = USUAL_OBSERVER_DELAY_SECONDS},
                              .print = print_nothing};
    arena place = {server_create(&options, NULL),
                   listener_open(&(listener_options){.version = PROTOCOL_VERSION}, NULL)};
    for (uint32_t i = 0; i < observers + PLAYERS; i++)
        join(&place, i < observers);
    while (!server_match(place.server))
        step(&place);
    for (uint8_t player = 0; player < PLAYERS; player++)
        server_match(place.server)->players[player].computer = computer_create(player, COMPUTER_HARD, player);
    if (observers) {
        net_link *first = place.clients[0];
        place.clients[0] = place.clients[place.count - 1];
        place.clients[place.count - 1] = first;
    }
    for (uint32_t ms = 0; ms < USUAL_OBSERVER_DELAY_SECONDS * 1000; ms += STEP_MS)
        step(&place);
    place.server_ms = 0;
    place.last_client_bytes = 0;
    double seconds = minutes * 60.0;
    for (uint32_t ms = 0; ms < minutes * 60000; ms += STEP_MS)
        step(&place);
    printf("%9u %14.2f %20.1f\n", observers, place.server_ms / seconds,
           (double)place.last_client_bytes / seconds / 1e3);
    server_destroy(place.server, "");
    listener_free(place.listener);
    for (size_t i = 0; i < place.count; i++)
        link_free(place.clients[i]);
    return place.server_ms;
}

int main(int count, char **words)
{
    uint32_t minutes = count > 1 ? (uint32_t)strtoul(words[1], NULL, 10) : 10;
    printf("observers  CPU ms/second  KB/s to one of them\n");
    double alone_ms = measure(0, minutes);
    printf("with %d observers the server costs %.2f times as much\n", OBSERVERS,
           measure(OBSERVERS, minutes) / alone_ms);
    return 0;
}
