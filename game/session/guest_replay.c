#include "session/guest_replay.h"

enum {
    MOST_EARLY_BYTES = 1 << 16
};

static void start(guest_replay *replay, const char *user_folder, const world_view *view)
{
    byte_writer description = {0};
    description_write(&description, &view->map, &view->rules);
    replay->player = view->player;
    replay->recorder = recorder_create((replay_subject){view->map.name, &description, &replay->tick, 0}, user_folder);
    for (byte_reader early = reader_of(&replay->early); reader_left(&early);)
        recorder_add(replay->recorder, replay->player, read_block(&early));
    writer_free(&description);
}

bool guest_replay_hear(guest_replay *replay, const char *user_folder, const world_view *view, byte_reader message,
                       error_message *error)
{
    uint8_t kind = message.data[0];
    replay->ended |= replay->begun && kind == SERVER_BEGIN;
    replay->begun |= kind == SERVER_BEGIN;
    /* A replay is for sharing, and a welcome holds the player's token. */
    if (!replay->begun || replay->ended || kind == SERVER_WELCOME)
        return true;
    if (kind == SERVER_SNAPSHOT) {
        replay->tick = view->tick;
        if (!replay->recorder)
            start(replay, user_folder, view);
    }
    if (replay->recorder) {
        recorder_add(replay->recorder, replay->player, message);
        return recorder_update(replay->recorder, error);
    }
    if (replay->early.size < MOST_EARLY_BYTES)
        write_block(&replay->early, message.data, message.size);
    return true;
}

bool guest_replay_finish(guest_replay *replay, error_message *error)
{
    bool whole = recorder_finish(replay->recorder, error);
    writer_free(&replay->early);
    *replay = (guest_replay){0};
    return whole;
}
