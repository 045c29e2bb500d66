/* The client's end of the link: what the server has said, and the way to say something back. */
#ifndef CLIENT_MATCH_CONNECTION_H
#define CLIENT_MATCH_CONNECTION_H

#include "net/link.h"
#include "protocol/messages.h"

/* Starts zeroed. */
typedef struct {
    net_link *link;
    uint64_t now_ms;
    /* It is sent once the link has opened. */
    client_message hello;
    bool greeted;
    /* The link plays a replay, and nothing that is sent reaches the match. */
    bool watching;
    server_feed feed;
    uint64_t snapshot_ms;
    lobby_view lobby;
    loading_progress loading;
    match_score score;
    bool scored;
    byte_writer outgoing;
} server_connection;

typedef enum {
    CONNECTION_MESSAGE,
    CONNECTION_MALFORMED,
    /* The link has closed, for `reason`, and is gone. What the server had said stays until connection_close. */
    CONNECTION_LOST
} connection_event_kind;

typedef struct {
    connection_event_kind kind;
    /* The connection has taken it already. Both last until the next poll. */
    server_message message;
    byte_reader bytes;
    error_message reason;
} connection_event;

/* Takes the link. The connection must be closed. */
void connection_open(server_connection *connection, net_link *link, const char *name);
/* Frees the link, and forgets all that came by it. */
void connection_close(server_connection *connection);
/* Call it each frame, and then poll until there is no event. */
void connection_update(server_connection *connection, uint64_t now_ms);
bool connection_poll(server_connection *connection, connection_event *event);
void connection_send(server_connection *connection, const client_message *message);

static inline const world_view *connection_world(const server_connection *connection)
{
    return &connection->feed.view;
}

static inline bool connection_in_match(const server_connection *connection)
{
    return connection->feed.view.active;
}

/* The match should be running, and nothing has come of it for a while. */
bool connection_is_stalled(const server_connection *connection);
/* The latest snapshot's time, carried on by the client's clock. */
uint32_t connection_match_ms(const server_connection *connection);

#endif
