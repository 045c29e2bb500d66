/* The client's end of the link: what the server has said, and the way to say something back. */
#ifndef CLIENT_CONNECTION_H
#define CLIENT_CONNECTION_H

#include "client/client.h"
#include "client/scene/scene.h"
#include "net/link.h"
#include "protocol/messages.h"

typedef struct {
    net_link *link;
    bool greeted;
    server_feed feed;
    /* Not NULL exactly while there is a match to show. */
    scene *scene;
    uint64_t snapshot_ms;
    lobby_view lobby;
    loading_progress loading;
    match_score score;
    bool scored;
    byte_writer outgoing;

    /* These outlast the link, for a rejoin. */
    uint8_t token[TOKEN_SIZE];
    uint32_t epoch;
    bool dropped;
} server_connection;

void connection_free(game_client *client);
void connection_receive(game_client *client);
void connection_send(game_client *client, const client_message *message);
/* Sends the seat's requests. */
void connection_flush(game_client *client);
bool connection_in_match(const game_client *client);
/* The match should be running, and nothing has come of it for a while. */
bool connection_is_stalled(const game_client *client);
/* The latest snapshot's time, carried on by the client's clock. */
uint32_t connection_match_ms(const game_client *client);

#endif
