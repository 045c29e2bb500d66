#include "server/archive/version_1_stop.h"

#include "base/text.h"
#include "server/archive/archive_folder.h"
#include "server/archive/save.h"

#include <stdlib.h>

static bool find_newest(archive_folder folder, archive_entry *newest, char path[PATH_SIZE])
{
    size_t count = 0;
    archive_entry *entries = archive_folder_list(folder, &count);
    if (count > 0)
        *newest = entries[0];
    free(entries);
    return count > 0 && archive_folder_path(folder, newest->name, path, NULL);
}

/* A match that was played to its end leaves autosaves too, and only its replay shows that it went on. */
static bool play_went_on(const char *user_folder, const archive_summary *save)
{
    archive_entry replay;
    char path[PATH_SIZE];
    return find_newest((archive_folder){user_folder, &replay_format}, &replay, path) &&
           (replay.summary.written_at > save->written_at || archive_last_tick(path) > save->tick);
}

/* Whoever played alone, or hosted in their own game, had no token. */
static bool was_on_a_server(const match *game)
{
    for (uint8_t slot = 0; slot < game->map.slot_count; slot++)
        if (game->map.slots[slot].kind == SLOT_PERSON && !game->players[slot].token_mark)
            return false;
    return true;
}

static bool awaits_players(const char *path)
{
    byte_writer content = {0};
    error_message error;
    match *game = save_read(path, &content, &error) ? save_decode(reader_of(&content), silent_outlet, &error) : NULL;
    bool awaits = game && was_on_a_server(game) && !match_is_over(game);
    match_free(game);
    writer_free(&content);
    return awaits;
}

bool version_1_stop_find(const char *user_folder, char path[PATH_SIZE])
{
    archive_entry save;
    return find_newest((archive_folder){user_folder, &save_format}, &save, path) && save.summary.match_id == 0 &&
           text_begins(save.name, "autosave-") && !play_went_on(user_folder, &save.summary) && awaits_players(path);
}
