#include "client/client.h"

#include "base/memory.h"
#include "client/commands.h"
#include "client/dispatch.h"
#include "client/frame.h"
#include "client/input/key_names.h"
#include "client/input_router.h"
#include "client/menu/progress_strip.h"
#include "client/parts.h"
#include "client/seat_events.h"
#include "client/server_events.h"
#include "client/state.h"
#include "client/touch.h"

#include <stdlib.h>

enum {
    /* After a stall the camera and the pointer go on from where they were. */
    LONGEST_STEP_MS = 250
};

/* Gives each part the others that it uses, from the bottom up. */
static void join_parts(game_client *client, pixel window)
{
    const client_services *services = &client->services;
    client->items.seat = client->seat;
    devices_create(&client->devices, client->seat, window);

    client->log = (console_log){.listener = services->print, .context = services->context};
    client->console.output = &client->log.lines;
    settings_create(&client->settings, client->seat, services);
    client->catalogue = (command_catalogue){commands_describe, services, &client->settings};
    client->interpreter = (command_interpreter){
        .executor = dispatch_executor(client), .settings = &client->settings, .log = &client->log};
    client->config =
        (user_config){.interpreter = &client->interpreter, .settings = &client->settings, .card = &client->card};

    client->view = (viewport){
        .world = connection_world(&client->connection), .devices = &client->devices, .sounds = &client->sounds};
    client->steering = (camera_steering){.view = &client->view, .settings = &client->settings};
    client->notices = (notice_board){.devices = &client->devices, .sounds = &client->sounds};
    client->picker = (pad_picker){.devices = &client->devices, .items = &client->items, .sounds = &client->sounds};
    menus_create(&client->menus, (menu_subjects){&client->devices, &client->items, &client->catalogue, &client->config,
                                                 &client->connection, &client->notices});
}

game_client *client_create(const client_options *options, error_message *error)
{
    game_client *client = memory_allocate(1, sizeof *client);
    client->services = options->services;
    client->headless = options->headless;
    client->seat = sightings_create_seat(&client->view);
    if (!client->seat) {
        error_set(error, "there is not enough memory for the controls");
        free(client);
        return NULL;
    }
    join_parts(client, options->size);
    parts_reconcile(client);
    if (!config_load(&client->config, options->config_folder, options->profile, error) ||
        !card_keys_import(&client->card, options->custom_keys, client->config.folder, &client->log, error)) {
        client_destroy(client);
        return NULL;
    }
    return client;
}

void client_save_config(game_client *client)
{
    parts_autosave(client);
}

void client_destroy(game_client *client)
{
    if (!client)
        return;
    parts_autosave(client);
    menus_free(&client->menus);
    sightings_free(&client->sightings);
    viewport_end(&client->view);
    connection_close(&client->connection);
    config_free(&client->config);
    card_keys_free(&client->card);
    continuations_free(&client->interpreter.waiting);
    settings_free(&client->settings);
    ring_clear(&client->console.history);
    ring_clear(&client->log.lines);
    layers_free(&client->items);
    muster_seat_destroy(client->seat);
    free(client->greeted);
    free(client);
}

bool client_check_config(const game_client *client, const char *path, error_message *error)
{
    return config_check(&client->settings, path, error);
}

bool client_take_custom_keys(game_client *client, const char *path, error_message *error)
{
    if (!card_keys_replace(&client->card, path, &client->log, error))
        return false;
    if (connection_in_match(&client->connection))
        card_keys_begin_match(&client->card, &client->view.world->rules);
    parts_reconcile(client);
    return true;
}

void client_attach(game_client *client, net_link *link)
{
    parts_leave_match(client, SCREEN_JOINING);
    connection_open(&client->connection, link, client->settings.player_name);
    parts_reconcile(client);
}

void client_detach(game_client *client, const char *reason)
{
    /* The reason may lie in the link that is about to go. */
    error_message kept;
    error_set(&kept, "%s", reason ? reason : "");
    parts_leave_match(client, SCREEN_MAIN);
    if (kept.text[0])
        stack_tell(&client->menus.stack, "Disconnected", kept.text);
    parts_reconcile(client);
}

net_link *client_link(const game_client *client)
{
    return client->connection.link;
}

bool client_match_ready(const game_client *client)
{
    return connection_in_match(&client->connection) && muster_seat_get_status(client->seat).connected;
}

void client_set_watching(game_client *client, bool watching)
{
    client->connection.watching = watching;
    parts_lay_out_backdrop(client);
}

static void settle(game_client *client)
{
    client->menus.maps.owes_frame &= !client->headless;
    menus_lay_out(&client->menus);
    seat_events_settle(client);
}

static void follow_banner_with_score(notice_board *notices, screen_stack *stack)
{
    if (!notices->banner_until_ms || notices->now_ms < notices->banner_until_ms)
        return;
    notices->banner_until_ms = 0;
    stack_show_only(stack, SCREEN_SCORE);
}

void client_update(game_client *client, uint64_t now_ms)
{
    uint64_t passed_ms = now_ms > client->now_ms ? now_ms - client->now_ms : 0;
    int32_t step_ms = passed_ms < LONGEST_STEP_MS ? (int32_t)passed_ms : LONGEST_STEP_MS;
    client->now_ms += passed_ms;
    client->notices.now_ms = client->view.now_ms = client->now_ms;

    connection_update(&client->connection, client->now_ms);
    server_events_settle(client);
    muster_seat_update(client->seat, connection_match_ms(&client->connection));
    touch_advance(client, step_ms);
    picker_follow_stick(&client->picker);
    devices_advance(&client->devices, step_ms, client->settings.own[OPTION_PAD_SPEED],
                    client->picker.kind != WHEEL_NONE);
    viewport_advance(&client->view);
    steering_advance(&client->steering, parts_steering_freedom(client), step_ms);
    if (client->devices.selecting || client->steering.holds[HOLD_FOLLOW])
        steering_follow_unit(&client->steering, parts_steering_freedom(client),
                             layers_find(layers_collect(&client->items), STYLE_PORTRAIT));
    viewport_anchor_box(&client->view, client->seat);
    follow_banner_with_score(&client->notices, &client->menus.stack);
    key_editor_advance(&client->menus.keys, &client->menus.stack, client->now_ms);
    settle(client);
}

void client_input(game_client *client, const input_event *event)
{
    if (event->kind == INPUT_FINGER)
        touch_take(client, event);
    else
        router_take(client, event);
}

void client_set_layout(game_client *client, const keyboard_layout *layout)
{
    key_names_set_layout(&client->devices, layout);
    client->card.changed = true;
}

static bool is_typing(const game_client *client)
{
    return client->console.open || client->chat.open || stack_focus(&client->menus.stack) != FIELD_NONE;
}

bool client_wants_paste(const game_client *client, const input_event *event)
{
    return event->kind == INPUT_KEY_DOWN && is_typing(client) &&
           key_is_paste(&client->devices, devices_stroke(&client->devices, event));
}

void client_paste(game_client *client, const char *text)
{
    router_type(client, text);
}

void client_offer_server(game_client *client, const char *address)
{
    screen_stack *stack = &client->menus.stack;
    stack_open(stack, SCREEN_JOIN);
    field_set(&stack->fields[FIELD_ADDRESS], "");
    field_insert(&stack->fields[FIELD_ADDRESS], address);
    settle(client);
}

bool client_run(game_client *client, const char *line)
{
    client->devices.time_ms = (uint32_t)client->now_ms;
    uint32_t errors_before = client->log.error_count;
    interpreter_run_typed(&client->interpreter, line);
    settle(client);
    return client->log.error_count == errors_before;
}

bool client_run_unsaved(game_client *client, const char *line)
{
    preference_list owed = config_begin_unsaved(&client->config);
    bool done = client_run(client, line);
    config_end_unsaved(&client->config, owed);
    return done;
}

bool client_only_configures(const game_client *client, const char *line)
{
    statement_reader reader;
    for (statements_begin(&reader, &client->settings, line); statements_next(&reader);)
        if (!interpreter_is_preference(&reader) || statement_is(&reader, "exec"))
            return false;
    return true;
}

void client_await(game_client *client, operation_id operation)
{
    interpreter_await(&client->interpreter, operation);
    client->menus.stack.latest_operation = operation;
}

bool client_is_awaiting(const game_client *client)
{
    return client->interpreter.waiting.count > 0;
}

void client_finish(game_client *client, operation_id operation, const operation_result *result)
{
    screen_stack *stack = &client->menus.stack;
    continuation waiting = continuations_take(&client->interpreter.waiting, operation);
    const error_message *fault = operation_has_failed(result) ? &result->cause : NULL;
    /* Joining from the menu is the one operation that no command awaits. */
    if (result->outcome == OPERATION_FAILED && (operation == stack->awaited || !waiting.awaited)) {
        stack_tell(stack, waiting.awaited ? stack->failure_title : "The server cannot be joined", result->cause.text);
        fault = NULL;
    }
    client->devices.time_ms = (uint32_t)client->now_ms;
    preference_list owed = waiting.unsaved ? config_begin_unsaved(&client->config) : (preference_list){0};
    if (result->outcome != OPERATION_CANCELLED)
        interpreter_resume(&client->interpreter, &waiting, fault);
    if (waiting.unsaved)
        config_end_unsaved(&client->config, owed);
    continuation_free(&waiting);
    settle(client);
}

void client_print(game_client *client, const char *text)
{
    log_print(&client->log, text);
}

void client_print_error(game_client *client, const char *text)
{
    log_error(&client->log, text);
}

void client_tell(game_client *client, notice_kind kind, const char *text)
{
    notices_tell(&client->notices, kind, text);
}

uint32_t client_error_count(const game_client *client)
{
    return client->log.error_count;
}

int32_t client_setting(const game_client *client, const char *name)
{
    return settings_number(&client->settings, name);
}

void client_draw(game_client *client, draw_list *list, const text_meter *meter)
{
    draw_begin(list, client->devices.window, meter);
    frame_draw(client, list);
    client->menus.maps.owes_frame = false;
}

void client_show_progress(game_client *client, const char *title, uint64_t done, uint64_t total)
{
    if (title || client->shows_progress)
        progress_strip_lay_out(client->seat, client->connection.watching, title, done, total);
    client->shows_progress = title != NULL;
}

sound_queue *client_sounds(game_client *client)
{
    return &client->sounds;
}

typing_wish client_typing(const game_client *client)
{
    typing_wish wish = {.now = is_typing(client)};
    key_names_mark_openers(&client->devices, client->menus.stack.depth > 0, wish.after);
    return wish;
}

bool client_holds_match(const game_client *client)
{
    return connection_in_match(&client->connection) && client->menus.stack.depth;
}

bool client_wants_quit(const game_client *client)
{
    return client->interpreter.quitting;
}

void client_write_state(game_client *client, const muster_ids *server_selection, byte_writer *json)
{
    state_write(client, server_selection, json);
}

point client_camera(const game_client *client)
{
    return client->view.centre;
}

void client_look_at(game_client *client, point centre)
{
    viewport_jump(&client->view, centre);
}

muster_seat *client_seat(game_client *client)
{
    return client->seat;
}

const world_view *client_view(const game_client *client)
{
    return connection_world(&client->connection);
}
