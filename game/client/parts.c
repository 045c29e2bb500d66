#include "client/parts.h"

#include "client/hud/backdrop.h"

#include <assert.h>

void parts_lay_out_backdrop(game_client *client)
{
    backdrop_lay_out(client->seat, (backdrop_state){.in_match = connection_in_match(&client->connection),
                                                    .watching = client->connection.watching,
                                                    .formation = client->settings.own[OPTION_FORMATION]});
}

void parts_send(game_client *client)
{
    for (muster_bytes bytes; (bytes = muster_seat_send(client->seat)).size;) {
        client_message message = {.kind = CLIENT_CONTROLS, .controls = reader_over(bytes.data, bytes.size)};
        connection_send(&client->connection, &message);
    }
    activity_tell_changes(&client->activity, &client->connection, client->seat, client->view.centre);
    bool formation = client->settings.own[OPTION_FORMATION];
    if (formation == client->formation_sent || !connection_in_match(&client->connection))
        return;
    client->formation_sent = formation;
    connection_send(&client->connection, &(client_message){.kind = CLIENT_FORMATION, .formation = formation});
    parts_lay_out_backdrop(client);
}

void parts_leave_match(game_client *client, screen_kind next)
{
    viewport_end(&client->view);
    connection_close(&client->connection);
    muster_seat_disconnect(client->seat);
    notices_reset(&client->notices, false);
    parts_lay_out_backdrop(client);
    client->menus.stack.over_match = client->menus.stack.offers_rejoin = false;
    stack_show_only(&client->menus.stack, next);
}

void parts_autosave(game_client *client)
{
    error_message error;
    if (client->headless || !client->config.folder[0] || config_save(&client->config, &error))
        return;
    log_error(&client->log, error.text);
    notices_tell(&client->notices, NOTICE_REFUSAL, error.text);
}

void parts_show_console(game_client *client, bool open)
{
    client->console.open = open;
    client->console.toggled_ms = client->now_ms;
    if (!open)
        parts_autosave(client);
}

static bool take_wish(bool *wish)
{
    bool wished = *wish;
    *wish = false;
    return wished;
}

/* The program saves the match as it leaves, and stays in it if that fails. */
static void ask_to_leave(game_client *client)
{
    error_message error;
    if (!client->connection.link || !services_command(&client->services, "leave"))
        parts_leave_match(client, SCREEN_MAIN);
    else if (!services_run(&client->services, "leave", NULL, &error))
        stack_tell(&client->menus.stack, "The match is not saved", error.text);
}

static void send_card_keys(game_client *client)
{
    bool grid = client->settings.own[OPTION_CARD_GRID];
    if (!connection_in_match(&client->connection) ||
        (!take_wish(&client->card.changed) && grid == client->card_grid_sent))
        return;
    client->card_grid_sent = grid;
    client_message message = {.kind = CLIENT_CARD_KEYS};
    card_keys_describe(&client->card, &client->devices, grid, &message.card_keys);
    card_keys_report(&client->card, &client->devices, &client->view.world->rules, &message.card_keys, &client->log);
    connection_send(&client->connection, &message);
}

void parts_reconcile(game_client *client)
{
    screen_stack *stack = &client->menus.stack;
    assert(stack->depth || stack->over_match);
    if (client->menus.pressing)
        return;
    if (take_wish(&stack->wants_leave))
        ask_to_leave(client);
    if (take_wish(&stack->wants_config_saved))
        parts_autosave(client);
    client->interpreter.quitting |= take_wish(&stack->wants_quit);
    if (stack->depth) {
        client->chat.open = false;
        picker_close(&client->picker);
    }
    if (stack->top_changed)
        menus_lay_out(&client->menus);
    muster_seat_set_typing(client->seat, client->console.open || client->chat.open);
    send_card_keys(client);
}

const char *parts_modal(const game_client *client)
{
    return muster_seat_get_status(client->seat).modal;
}

text_field *parts_focused_field(game_client *client)
{
    if (client->console.open)
        return &client->console.line;
    return client->chat.open ? &client->chat.line : stack_focused_field(&client->menus.stack);
}

steering_freedom parts_steering_freedom(const game_client *client)
{
    muster_seat_status status = muster_seat_get_status(client->seat);
    if (!client->view.scene || status.cinematic || parts_modal(client)[0])
        return STEERING_BLOCKED;
    return client->headless || client->console.open ? STEERING_WITHOUT_EDGES : STEERING_FREE;
}
