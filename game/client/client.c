#include "client/parts.h"

#include "base/memory.h"
#include "client/sightings.h"

#include <stdlib.h>

game_client *client_create(const client_options *options, error_message *error)
{
    game_client *client = memory_allocate(1, sizeof *client);
    client->host = options->host;
    client->headless = options->headless;
    client->seat = sightings_create_seat(client);
    if (!client->seat) {
        error_set(error, "there is not enough memory for the controls");
        free(client);
        return NULL;
    }
    settings_create(client);
    menus_create(&client->menus, client->host.usual_port);
    input_create(client, options->size);
    menus_show_only(client, SCREEN_MAIN);
    if (!config_load(client, options->config_folder, options->profile, error) ||
        !card_keys_import(client, options->custom_keys, error)) {
        client_destroy(client);
        return NULL;
    }
    return client;
}

void client_destroy(game_client *client)
{
    if (!client)
        return;
    config_autosave(client);
    connection_free(client);
    menus_free(&client->menus);
    hud_free(&client->hud);
    card_keys_free(&client->card_letters);
    config_free(&client->config);
    settings_free(&client->settings);
    continuations_free(&client->interpreter.waiting);
    console_free(&client->console);
    muster_seat_destroy(client->seat);
    free(client);
}

void client_update(game_client *client, uint64_t now_ms)
{
    enum {
        /* After a stall the camera and the pointer go on from where they were. */
        LONGEST_STEP_MS = 250
    };
    uint64_t passed_ms = now_ms > client->now_ms ? now_ms - client->now_ms : 0;
    int32_t step_ms = passed_ms < LONGEST_STEP_MS ? (int32_t)passed_ms : LONGEST_STEP_MS;
    client->now_ms += passed_ms;

    connection_receive(client);
    muster_seat_update(client->seat, connection_match_ms(client));
    input_advance(client, step_ms);
    steering_advance(client, step_ms);
    hud_advance(client);
    menus_advance(client);
    seat_events_settle(client);
}

void client_finish(game_client *client, operation_id operation, const operation_result *result)
{
    continuation waiting = continuations_take(&client->interpreter.waiting, operation);
    const error_message *fault = operation_has_failed(result) ? &result->cause : NULL;
    if (result->outcome == OPERATION_FAILED && operation == client->menus.awaited) {
        menus_tell(client, client->menus.failure_title, result->cause.text);
        fault = NULL;
    }
    client->input.time_ms = (uint32_t)client->now_ms;
    preference_list owed = waiting.unsaved ? config_begin_unsaved(client) : (preference_list){0};
    if (result->outcome != OPERATION_CANCELLED)
        interpreter_resume(client, &waiting, fault);
    if (waiting.unsaved)
        config_end_unsaved(client, owed);
    continuation_free(&waiting);
    menus_lay_out(client);
    seat_events_settle(client);
}

sound_queue *client_sounds(game_client *client)
{
    return &client->sounds;
}

bool client_wants_quit(const game_client *client)
{
    return client->wants_quit;
}

muster_seat *client_seat(game_client *client)
{
    return client->seat;
}
