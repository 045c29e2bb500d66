/*
 * Runs the input as a config file, changes a few things and works them into its text. Running that text must then
 * give the same binds and settings, unless the file stops early or works the menus.
 */
#include "base/utf8.h"
#include "client/config/config_edit.h"
#include "client/parts.h"

#include <stdlib.h>

/* Making a client takes far longer than a run, so one serves them all. */
static game_client *fresh_client(void)
{
    static game_client *client;
    if (!client)
        client = client_create(&(client_options){.size = {640, 480}, .headless = true}, NULL);
    client_input(client, &(input_event){.kind = INPUT_FOCUS_LOST});
    client->config.loaded = client->interpreter.quitting = false;
    client->card.count = 0;
    client_run(client, "unbindall; clear; name Player");
    settings_reset(&client->settings);
    client->console.open = false;
    stack_show_only(&client->menus.stack, SCREEN_MAIN);
    return client;
}

static bool runs_to_its_end(game_client *client, const char *text)
{
    interpreter_run_text(&client->interpreter, "config.cfg", text);
    return !client->interpreter.quitting && !client->interpreter.overrun;
}

static bool makes_input(const client_settings *settings, const char *text)
{
    statement_reader reader;
    for (statements_begin(&reader, settings, text); statements_next(&reader);)
        if (config_statement_makes_input(&reader))
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = utf8_from_file(data, size, NULL);
    if (!text)
        return 0;
    preference_list shipped = {0}, before = {0}, after = {0}, changes = {0}, lost = {0};
    game_client *client = fresh_client();
    preferences_capture(&client->settings, &client->card, &shipped);
    bool finished = runs_to_its_end(client, text);
    preferences_capture(&client->settings, &client->card, &before);
    client_run(client, "bind F1 \"echo \\\"a;b\\\"\"; unbind F2; set s_volume 70; cardkey hpea");
    preferences_capture(&client->settings, &client->card, &after);
    preferences_compare(&before, &after, &changes);

    byte_writer edited = {0};
    config_edit(&client->settings, reader_over(data, size), &changes, &shipped, &edited);
    char *edited_text = utf8_from_file(edited.data, edited.size, NULL);
    finished &= edited_text && runs_to_its_end(fresh_client(), edited_text);
    free(edited_text);
    preferences_capture(&client->settings, &client->card, &before);
    preferences_compare(&before, &after, &lost);
    if (muster_seat_check(client->seat))
        abort();
    if (finished && lost.count && !makes_input(&client->settings, text))
        abort();

    preferences_free(&shipped);
    preferences_free(&before);
    preferences_free(&after);
    preferences_free(&changes);
    preferences_free(&lost);
    writer_free(&edited);
    free(text);
    return 0;
}
