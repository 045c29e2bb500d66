#include "client/server_events.h"

#include "base/text.h"
#include "client/parts.h"
#include "client/seat_events.h"

static void lose_link(game_client *client, const char *reason)
{
    if (client->connection.scored) {
        notices_tell(&client->notices, NOTICE_TEXT, "The server has closed the match.");
        return;
    }
    bool was_playing = connection_in_match(&client->connection);
    parts_leave_match(client, SCREEN_MAIN);
    stack_tell(&client->menus.stack, "Disconnected", reason);
    client->menus.stack.offers_rejoin = was_playing;
    if (client->services.disconnected)
        client->services.disconnected(client->services.context, reason);
    else
        log_error(&client->log, reason);
}

static void begin_match(game_client *client)
{
    notices_reset(&client->notices, true);
    error_message error;
    if (!viewport_begin(&client->view, &error)) {
        lose_link(client, error.text);
        return;
    }
    client->menus.stack.over_match = true;
    client->activity = (activity_report){0};
    stack_close_all(&client->menus.stack);
    parts_lay_out_backdrop(client);
    client->view.zoom = client->settings.own[OPTION_ZOOM];
    client->formation_sent = !client->settings.own[OPTION_FORMATION];
    card_keys_begin_match(&client->card, &client->view.world->rules);
    parts_reconcile(client);
}

static void take_controls(game_client *client, byte_reader controls)
{
    muster_result result = muster_seat_receive(client->seat, controls.data + controls.at, reader_left(&controls));
    if (result != MUSTER_OK) {
        error_message error;
        error_set(&error, "the server's controls were ignored: %s", muster_result_text(result));
        log_error(&client->log, error.text);
    }
    seat_events_settle(client);
}

static void take_notice(game_client *client, notice taken)
{
    const server_connection *connection = &client->connection;
    if (notice_is_chat(&taken) && !taken.title[0] && taken.player < PLAYER_SLOTS)
        text_copy(taken.title, sizeof taken.title,
                  connection_in_match(connection) ? connection_world(connection)->status.players[taken.player].name
                                                  : connection->lobby.setup.slots[taken.player].name);
    notices_post(&client->notices, &taken);
    if (taken.is_error)
        log_error(&client->log, taken.text);
    if (taken.placed && client->view.scene)
        scene_ping(client->view.scene, taken.at, notice_ping_colour(&taken, &client->view.world->map),
                   taken.kind == NOTICE_PING ? taken.shown_ms : 0);
}

static void take_message(game_client *client, const server_message *message, bool was_scored)
{
    screen_stack *stack = &client->menus.stack;
    scene *scene = client->view.scene;
    if (message->kind == SERVER_BEGIN || message->kind == SERVER_SNAPSHOT)
        sightings_push(&client->sightings, client->view.world, client->seat);
    if (message->kind == SERVER_LOBBY && stack_top(stack) == SCREEN_JOINING)
        stack_show_only(stack, SCREEN_LOBBY);
    else if (message->kind == SERVER_LOADING && stack->depth && stack->screens[0].kind == SCREEN_LOBBY)
        stack_show_only(stack, SCREEN_JOINING);
    else if (message->kind == SERVER_BEGIN)
        begin_match(client);
    else if (message->kind == SERVER_CONTROLS)
        take_controls(client, message->controls);
    else if (message->kind == SERVER_NOTICE)
        take_notice(client, message->notice);
    else if (message->kind == SERVER_SNAPSHOT && scene)
        scene_observe(scene, (uint32_t)client->now_ms);
    else if (message->kind == SERVER_CAMERA && scene)
        viewport_glide(&client->view, message->camera.to, message->camera.glide_ms);
    else if (message->kind == SERVER_SCORE && scene && !was_scored && !message->score.repeated)
        notices_announce_outcome(&client->notices,
                                 client->connection.watching || client->view.world->status.outcome == VIEW_VICTORY);
}

void server_events_settle(game_client *client)
{
    server_connection *connection = &client->connection;
    connection_event event;
    for (bool was_scored = connection->scored; connection_poll(connection, &event); was_scored = connection->scored) {
        if (event.kind == CONNECTION_LOST) {
            lose_link(client, event.reason.text);
        } else if (event.kind == CONNECTION_MALFORMED) {
            log_error(&client->log, "a malformed message from the server was ignored");
        } else {
            if (client->services.hear)
                client->services.hear(client->services.context, event.bytes);
            take_message(client, &event.message, was_scored);
        }
    }
}
