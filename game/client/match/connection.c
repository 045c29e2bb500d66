#include "client/match/connection.h"

#include "base/text.h"

#include <assert.h>

enum {
    PATIENCE_MS = 2000
};

static void drop_link(server_connection *connection)
{
    link_free(connection->link);
    connection->link = NULL;
    connection->greeted = false;
    connection->loading = (loading_progress){0};
}

void connection_close(server_connection *connection)
{
    drop_link(connection);
    feed_free(&connection->feed);
    writer_free(&connection->outgoing);
    *connection = (server_connection){.now_ms = connection->now_ms};
}

void connection_open(server_connection *connection, net_link *link, const char *name)
{
    assert(!connection->link && !connection_in_match(connection));
    connection->link = link;
    connection->hello = (client_message){.kind = CLIENT_HELLO, .hello.version = PROTOCOL_VERSION};
    text_copy(connection->hello.hello.name, PLAYER_NAME_SIZE, name);
    connection_update(connection, connection->now_ms);
}

void connection_update(server_connection *connection, uint64_t now_ms)
{
    assert(now_ms >= connection->now_ms);
    connection->now_ms = now_ms;
    if (!connection->link)
        return;
    link_update(connection->link, now_ms);
    if (!connection->greeted && connection->link->state == LINK_OPEN) {
        connection->greeted = true;
        connection_send(connection, &connection->hello);
    }
}

static void remember(server_connection *connection, const server_message *message)
{
    if (message->kind == SERVER_LOBBY)
        connection->lobby = message->lobby;
    if (message->kind == SERVER_LOADING)
        connection->loading = message->loading;
    if (message->kind == SERVER_BEGIN || message->kind == SERVER_SNAPSHOT)
        connection->snapshot_ms = connection->now_ms;
    if (message->kind == SERVER_BEGIN)
        connection->scored = false;
    if (message->kind == SERVER_SCORE && connection_in_match(connection)) {
        connection->score = message->score;
        connection->scored = true;
    }
}

bool connection_poll(server_connection *connection, connection_event *event)
{
    net_link *link = connection->link;
    if (link && link_receive(link, &event->bytes)) {
        bool sound = feed_receive(&connection->feed, event->bytes, &event->message);
        event->kind = sound ? CONNECTION_MESSAGE : CONNECTION_MALFORMED;
        if (sound)
            remember(connection, &event->message);
        return true;
    }
    if (!link || link->state != LINK_CLOSED)
        return false;
    event->kind = CONNECTION_LOST;
    error_set(&event->reason, "%s", link->reason[0] ? link->reason : "the connection was closed");
    drop_link(connection);
    return true;
}

void connection_send(server_connection *connection, const client_message *message)
{
    if (!connection->greeted)
        return;
    client_message_write(&connection->outgoing, message);
    link_send(connection->link, &connection->outgoing);
    link_update(connection->link, connection->now_ms);
}

bool connection_is_stalled(const server_connection *connection)
{
    return connection->link && connection_in_match(connection) && !connection->watching &&
           !connection_world(connection)->status.paused && connection->now_ms - connection->snapshot_ms > PATIENCE_MS;
}

uint32_t connection_match_ms(const server_connection *connection)
{
    const world_view *world = connection_world(connection);
    uint64_t since_ms = world->status.paused ? 0 : connection->now_ms - connection->snapshot_ms;
    return world->tick * TICK_MS + (uint32_t)(since_ms * world->status.speed / NORMAL_SPEED);
}
