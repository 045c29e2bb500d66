#include "session/rejoin_link.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    net_link link;
    token_store *store;
    uint64_t proofs[PLAYER_SLOTS];
    char name[PLAYER_NAME_SIZE];
    /* A server gives one token on a link, and cannot fill the disk with more. */
    bool welcomed;
} rejoin_link;

static void close_rejoin(net_link *link, const char *reason)
{
    link->state = LINK_CLOSED;
    text_copy(link->reason, sizeof link->reason, reason);
    link_close(link->beneath, link->reason);
}

static bool receive_beneath(net_link *link, byte_reader *bytes)
{
    if (link_receive(link->beneath, bytes))
        return true;
    if (link->beneath->state == LINK_CLOSED)
        link_close(link, link->beneath->reason);
    return false;
}

static void update_rejoin(net_link *link, uint64_t now_ms)
{
    link_update(link->beneath, now_ms);
    link->round_trip_ms = link->beneath->round_trip_ms;
    byte_reader bytes;
    if (link->state != LINK_CONNECTING || !receive_beneath(link, &bytes))
        return;
    server_message message;
    if (!server_message_read(bytes, &message) || message.kind != SERVER_INTRODUCTION) {
        link_close(link, "The server did not introduce itself.");
        return;
    }
    memcpy(((rejoin_link *)link)->proofs, message.token_proofs, sizeof message.token_proofs);
    link->state = LINK_OPEN;
}

static void send_rejoin(net_link *link, const uint8_t *data, size_t size)
{
    rejoin_link *rejoin = (rejoin_link *)link;
    byte_writer sent = {0};
    client_message message;
    if (size > 0 && data[0] == CLIENT_HELLO && client_message_read(reader_over(data, size), &message)) {
        text_copy(rejoin->name, sizeof rejoin->name, message.hello.name);
        token_store_find(rejoin->store, rejoin->proofs, link->beneath, rejoin->name, message.hello.token);
        client_message_write(&sent, &message);
    } else {
        write_bytes(&sent, data, size);
    }
    link_send(link->beneath, &sent);
    writer_free(&sent);
}

static bool receive_rejoin(net_link *link, byte_reader *bytes)
{
    rejoin_link *rejoin = (rejoin_link *)link;
    while (link->state == LINK_OPEN && receive_beneath(link, bytes)) {
        if (bytes->size == 0 || bytes->data[0] != SERVER_WELCOME)
            return true;
        server_message message;
        if (!rejoin->welcomed && server_message_read(*bytes, &message))
            token_store_add(rejoin->store, message.token, rejoin->name);
        rejoin->welcomed = true;
    }
    return false;
}

static size_t rejoin_backlog(const net_link *link)
{
    return link_backlog(link->beneath);
}

static void free_rejoin(net_link *link)
{
    link_free(link->beneath);
    free(link);
}

net_link *rejoin_link_create(net_link *beneath, token_store *store)
{
    static const link_kind kind = {update_rejoin,  send_rejoin,  receive_rejoin,
                                   rejoin_backlog, close_rejoin, free_rejoin};
    rejoin_link *rejoin = memory_allocate(1, sizeof *rejoin);
    *rejoin = (rejoin_link){.link = {.kind = &kind, .state = LINK_CONNECTING, .beneath = beneath}, .store = store};
    return &rejoin->link;
}
