#include "client/connection.h"

#include "base/text.h"
#include "client/parts.h"

#include <string.h>

static void forget_match(game_client *client)
{
    server_connection *connection = &client->connection;
    if (connection->scene)
        scene_destroy(connection->scene);
    connection->scene = NULL;
    connection->scored = false;
    notices_reset(&client->notices);
}

static void drop_link(game_client *client)
{
    server_connection *connection = &client->connection;
    link_free(connection->link);
    connection->link = NULL;
    connection->greeted = false;
    connection->loading = (loading_progress){0};
}

void connection_free(game_client *client)
{
    server_connection *connection = &client->connection;
    drop_link(client);
    forget_match(client);
    feed_free(&connection->feed);
    writer_free(&connection->outgoing);
    connection->feed = (server_feed){0};
    connection->outgoing = (byte_writer){0};
}

static void leave_match(game_client *client)
{
    connection_free(client);
    muster_seat_disconnect(client->seat);
    client->connection.dropped = client->input.watching = false;
    chat_close(client);
    picker_close(client);
    hud_lay_out(client);
}

static void greet(game_client *client)
{
    server_connection *connection = &client->connection;
    if (connection->greeted || connection->link->state != LINK_OPEN)
        return;
    connection->greeted = true;
    client_message message = {.kind = CLIENT_HELLO, .hello.version = PROTOCOL_VERSION};
    text_copy(message.hello.name, sizeof message.hello.name, client->settings.player_name);
    memcpy(message.hello.token, connection->token, TOKEN_SIZE);
    connection_send(client, &message);
}

void client_rejoin(game_client *client, net_link *link, const uint8_t token[TOKEN_SIZE])
{
    memmove(client->connection.token, token, TOKEN_SIZE);
    leave_match(client);
    client->connection.link = link;
    menus_show_only(client, SCREEN_JOINING);
    link_update(link, client->now_ms);
    greet(client);
}

void client_attach(game_client *client, net_link *link)
{
    client_rejoin(client, link, (uint8_t[TOKEN_SIZE]){0});
}

const uint8_t *client_token(const game_client *client)
{
    return client->connection.token;
}

void client_detach(game_client *client, const char *reason)
{
    /* The reason may lie in the link that is about to go. */
    char kept[ERROR_TEXT_SIZE];
    text_copy(kept, sizeof kept, reason ? reason : "");
    leave_match(client);
    menus_show_only(client, SCREEN_MAIN);
    if (kept[0])
        menus_tell(client, "Disconnected", kept);
}

static void lose_link(game_client *client)
{
    server_connection *connection = &client->connection;
    if (connection->scored) {
        notices_post(client, &(notice){.kind = NOTICE_TEXT, .text = "The server has closed the match."});
        drop_link(client);
        return;
    }
    error_message reason;
    error_set(&reason, "%s", connection->link->reason[0] ? connection->link->reason : "the connection was closed");
    bool was_playing = connection_in_match(client);
    client_detach(client, reason.text);
    connection->dropped = was_playing;
    if (client->host.disconnected)
        client->host.disconnected(client->host.context, reason.text);
    else
        client_print_error(client, reason.text);
}

static void begin_match(game_client *client)
{
    server_connection *connection = &client->connection;
    const world_view *view = &connection->feed.view;
    forget_match(client);
    connection->scene = scene_create(view);
    connection->snapshot_ms = client->now_ms;
    bool rejoined = view->epoch == connection->epoch;
    connection->epoch = view->epoch;
    point start = view->player < PLAYER_SLOTS ? view->map.slots[view->player].start : (point){0};
    steering_jump(client, rejoined ? client->steering.centre : start);
    menus_close_all(client);
    hud_lay_out(client);
    card_keys_begin_match(client);
}

static void take_controls(game_client *client, byte_reader controls)
{
    muster_result result = muster_seat_receive(client->seat, controls.data + controls.at, reader_left(&controls));
    if (result != MUSTER_OK) {
        error_message error;
        error_set(&error, "the server's controls were ignored: %s", muster_result_text(result));
        client_print_error(client, error.text);
    }
    seat_events_settle(client);
}

static void take_match_message(game_client *client, const server_message *message)
{
    server_connection *connection = &client->connection;
    switch (message->kind) {
    case SERVER_SNAPSHOT:
        connection->snapshot_ms = client->now_ms;
        scene_observe(connection->scene, (uint32_t)client->now_ms);
        break;
    case SERVER_CAMERA:
        steering_glide(client, message->camera.to, message->camera.glide_ms);
        break;
    case SERVER_SCORE:
        connection->score = message->score;
        if (!connection->scored)
            notices_announce_outcome(client);
        connection->scored = true;
        break;
    default:
        break;
    }
}

static void take_message(game_client *client, const server_message *message)
{
    server_connection *connection = &client->connection;
    switch (message->kind) {
    case SERVER_WELCOME:
        memcpy(connection->token, message->token, TOKEN_SIZE);
        break;
    case SERVER_LOBBY:
        connection->lobby = message->lobby;
        if (menus_top(client) == SCREEN_JOINING)
            menus_show_only(client, SCREEN_LOBBY);
        break;
    case SERVER_LOADING:
        connection->loading = message->loading;
        if (menus_top(client) == SCREEN_LOBBY)
            menus_show_only(client, SCREEN_JOINING);
        break;
    case SERVER_BEGIN:
        begin_match(client);
        break;
    case SERVER_CONTROLS:
        take_controls(client, message->controls);
        break;
    case SERVER_NOTICE:
        notices_post(client, &message->notice);
        break;
    default:
        if (connection_in_match(client))
            take_match_message(client, message);
    }
}

void connection_receive(game_client *client)
{
    server_connection *connection = &client->connection;
    if (!connection->link)
        return;
    link_update(connection->link, client->now_ms);
    greet(client);
    byte_reader bytes;
    while (connection->link && link_receive(connection->link, &bytes)) {
        server_message message;
        if (!feed_receive(&connection->feed, bytes, &message)) {
            client_print_error(client, "a malformed message from the server was ignored");
            continue;
        }
        if (client->host.hear)
            client->host.hear(client->host.context, bytes);
        take_message(client, &message);
    }
    if (connection->link && connection->link->state == LINK_CLOSED)
        lose_link(client);
}

void connection_send(game_client *client, const client_message *message)
{
    server_connection *connection = &client->connection;
    if (!connection->greeted)
        return;
    client_message_write(&connection->outgoing, message);
    link_send(connection->link, &connection->outgoing);
    link_update(connection->link, client->now_ms);
}

void connection_flush(game_client *client)
{
    for (muster_bytes bytes; (bytes = muster_seat_send(client->seat)).size;) {
        client_message message = {.kind = CLIENT_CONTROLS, .controls = reader_over(bytes.data, bytes.size)};
        connection_send(client, &message);
    }
}

bool connection_in_match(const game_client *client)
{
    return client->connection.scene != NULL;
}

bool connection_is_stalled(const game_client *client)
{
    enum {
        PATIENCE_MS = 2000
    };
    const server_connection *connection = &client->connection;
    return connection->link && connection_in_match(client) && !client->input.watching &&
           !client_view(client)->status.paused && client->now_ms - connection->snapshot_ms > PATIENCE_MS;
}

uint32_t connection_match_ms(const game_client *client)
{
    const world_view *view = client_view(client);
    uint64_t since_ms = view->status.paused ? 0 : client->now_ms - client->connection.snapshot_ms;
    return view->tick * TICK_MS + (uint32_t)(since_ms * view->status.speed / NORMAL_SPEED);
}

net_link *client_link(const game_client *client)
{
    return client->connection.link;
}

bool client_match_ready(const game_client *client)
{
    return connection_in_match(client) && muster_seat_get_status(client->seat).connected;
}

const world_view *client_view(const game_client *client)
{
    return &client->connection.feed.view;
}
