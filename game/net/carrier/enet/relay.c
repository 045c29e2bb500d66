#include "net/carrier/enet/relay.h"

#include "base/memory.h"
#include "base/random.h"

#include <enet/enet.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_HELD = 1024 /* more are lost, as in a router's full queue */
};

typedef struct datagram {
    struct datagram *next;
    uint64_t due_ms;
    bool to_server;
    size_t size;
    uint8_t data[];
} datagram;

struct relay {
    ENetSocket inner, outer; /* towards the client and the server */
    ENetAddress entrance, client, server;
    line_quality quality;
    random_state random;
    datagram *held; /* soonest first */
    size_t held_count;
};

static ENetSocket open_socket(void)
{
    ENetSocket opened = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (opened != ENET_SOCKET_NULL) {
        enet_socket_set_option(opened, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_set_option(opened, ENET_SOCKOPT_RCVBUF, ENET_HOST_RECEIVE_BUFFER_SIZE);
    }
    return opened;
}

relay *relay_create(udp_address server, line_quality quality)
{
    relay *line = memory_allocate(1, sizeof *line);
    *line = (relay){.inner = open_socket(), .outer = open_socket(), .quality = quality, .random = {quality.seed}};
    line->server = (ENetAddress){server.ip, server.port};
    line->entrance.host = htonl(INADDR_LOOPBACK);
    if (enet_socket_bind(line->inner, &line->entrance) == 0 &&
        enet_socket_get_address(line->inner, &line->entrance) == 0 &&
        enet_socket_connect(line->outer, &line->server) == 0)
        return line;
    relay_free(line);
    return NULL;
}

udp_address relay_entrance(const relay *line)
{
    return (udp_address){line->entrance.host, line->entrance.port};
}

static void hold(relay *line, const uint8_t *data, size_t size, bool to_server, uint64_t now_ms)
{
    if (line->held_count == MOST_HELD || random_below(&line->random, 100) < line->quality.loss_percent)
        return;
    datagram *held = memory_allocate(1, sizeof *held + size);
    held->due_ms = now_ms + line->quality.lag_ms / 2 + random_below(&line->random, line->quality.jitter_ms + 1);
    held->to_server = to_server;
    held->size = size;
    memcpy(held->data, data, size);
    datagram **place = &line->held;
    while (*place && (*place)->due_ms <= held->due_ms)
        place = &(*place)->next;
    held->next = *place;
    *place = held;
    line->held_count++;
}

static void collect(relay *line, bool to_server, uint64_t now_ms)
{
    uint8_t data[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetBuffer buffer = {.data = data, .dataLength = sizeof data};
    ENetAddress from;
    for (int i = 0; i < MOST_HELD; i++) {
        int size = enet_socket_receive(to_server ? line->inner : line->outer, &from, &buffer, 1);
        if (size <= 0)
            return;
        if (to_server && line->client.port == 0)
            line->client = from;
        if (!to_server || from.port == line->client.port)
            hold(line, data, (size_t)size, to_server, now_ms);
    }
}

static void release(relay *line, uint64_t now_ms)
{
    while (line->held && line->held->due_ms <= now_ms) {
        datagram *due = line->held;
        ENetBuffer buffer = {.data = due->data, .dataLength = due->size};
        enet_socket_send(due->to_server ? line->outer : line->inner, due->to_server ? NULL : &line->client, &buffer, 1);
        line->held = due->next;
        line->held_count--;
        free(due);
    }
}

void relay_update(relay *line, uint64_t now_ms)
{
    collect(line, true, now_ms);
    collect(line, false, now_ms);
    release(line, now_ms);
}

void relay_free(relay *line)
{
    if (!line)
        return;
    collect(line, true, 0);
    release(line, UINT64_MAX);
    enet_socket_destroy(line->inner);
    enet_socket_destroy(line->outer);
    free(line);
}
