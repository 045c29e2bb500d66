#include "server/archive/match_files.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "os/file_stream.h"
#include "server/archive/recorder.h"
#include "server/archive/unfinished.h"
#include "server/match/chronicle.h"

#include <stdlib.h>

struct match_files {
    match *game;
    const char *user_folder;
    /* Where the match was played before it was resumed, or "". */
    char earlier_folder[PATH_SIZE];
    replay_recorder *recorder;
    bool listed;
    file_lock lock;
    seal_key key;
};

/* The new id follows from the old one, so that any number of looks at one save count as one match. */
static void branch_off(match_identity *identity)
{
    identity->id = hash_mix(identity->id) | 1;
    identity->networked = !identity->networked;
}

static void list_as_running(match_files *files, match_identity *identity)
{
    /* A save that is resumed twice at once makes two matches. */
    while (!unfinished_hold(files->user_folder, identity->id, &files->lock, &files->key))
        identity->id = match_fresh_id();
    files->listed = true;
    text_copy(files->earlier_folder, PATH_SIZE, identity->user_folder);
    if (!path_make_absolute(files->user_folder, identity->user_folder) || !utf8_valid(identity->user_folder))
        identity->user_folder[0] = '\0';
}

match_files *match_files_open(match *game, match_files_options options)
{
    if (!options.user_folder)
        return NULL;
    match_files *files = memory_allocate(1, sizeof *files);
    files->game = game;
    files->user_folder = options.user_folder;
    if (game->identity.networked != game->networked)
        branch_off(&game->identity);
    if ((game->networked || game->identity.between_people) && !match_is_over(game))
        list_as_running(files, &game->identity);
    if (!options.records)
        return files;
    files->recorder = recorder_create(subject_of_match(game), options.user_folder);
    if (files->listed && game->identity.between_people)
        recorder_seal(files->recorder, &files->key, options.own_player);
    return files;
}

void match_files_hear(match_files *files, uint8_t player, byte_reader message)
{
    if (files && files->recorder)
        recorder_add(files->recorder, player, message);
}

static bool end_if_over(match_files *files, error_message *error)
{
    if (!files->listed || !match_is_over(files->game))
        return true;
    files->listed = false;
    if (files->recorder)
        recorder_stop_sealing(files->recorder);
    uint64_t id = files->game->identity.id;
    bool done = unfinished_end(files->user_folder, id, &files->key, error);
    if (files->earlier_folder[0] && unfinished_state_of(files->earlier_folder, id) == MATCH_STOPPED)
        done &= unfinished_end(files->earlier_folder, id, NULL, error);
    return done;
}

bool match_files_update(match_files *files, error_message *error)
{
    return !files || (end_if_over(files, error) && (!files->recorder || recorder_update(files->recorder, error)));
}

bool match_files_close(match_files *files, error_message *error)
{
    if (!files)
        return true;
    chronicle_tell_usage(files->game);
    bool done = end_if_over(files, error);
    done &= recorder_finish(files->recorder, error);
    file_lock_release(&files->lock);
    if (files->listed)
        unfinished_end_abandoned(files->user_folder);
    free(files);
    return done;
}
