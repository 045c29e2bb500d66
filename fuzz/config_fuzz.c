/*
 * Starts a client on the input as its config.cfg, changes a few things and saves. The next start must have those
 * changes, unless the file ends the game before it reaches them.
 */
#include "base/text.h"
#include "client/parts.h"
#include "tests/base/scratch.h"

#include <stdio.h>
#include <stdlib.h>

static game_client *start(const scratch *place)
{
    static const host_setting settings[] = {{"wc3_selection_limit", "", 1, MUSTER_MAX_SELECTION, 24, NULL}};
    client_options options = {.config_folder = place->folder,
                              .size = {640, 480},
                              .headless = true,
                              .host = {.settings = settings, .setting_count = 1}};
    game_client *client = client_create(&options, NULL);
    if (!client)
        abort();
    return client;
}

static bool ran_to_its_end(const game_client *client)
{
    return !client->wants_quit && !client->interpreter.overrun;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    void *state = NULL;
    scratch_create(&state);
    FILE *file = fopen(scratch_path(state, "config.cfg"), "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file))
        abort();

    game_client *client = start(state);
    bool saved = ran_to_its_end(client) && client_run(client, "bind F1 \"echo \\\"a;b\\\"\"; unbind F2; writeconfig");
    client_destroy(client);
    client = start(state);
    const char *bound = muster_seat_bound(client->seat, (muster_stroke){.key = MUSTER_KEY_F1});
    if (saved && ran_to_its_end(client) && !(bound && text_same(bound, "echo \"a;b\"")))
        abort();
    client_destroy(client);
    scratch_remove(&state);
    return 0;
}
