#include "server/archive/unfinished.h"

#include "base/text.h"
#include "server/archive/archive_folder.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "unfinished"
/* Ends the file's name from when its match is over until its replays are open, so that a failure loses no key. */
#define OVER ".over"

static bool path_of(const char *user_folder, uint64_t match_id, const char *suffix, char path[PATH_SIZE])
{
    return user_folder && user_folder[0] &&
           text_format(path, PATH_SIZE, "%s/" FOLDER "/%016" PRIx64 "%s", user_folder, match_id, suffix);
}

static bool read_key(const char *path, seal_key *key)
{
    byte_writer file = {0};
    bool found = file_read(path, SEAL_KEY_SIZE, &file, NULL) && file.size == SEAL_KEY_SIZE;
    if (found)
        memcpy(key->bytes, file.data, SEAL_KEY_SIZE);
    writer_free(&file);
    return found;
}

unfinished_state unfinished_state_of(const char *user_folder, uint64_t match_id)
{
    char path[PATH_SIZE];
    if (!path_of(user_folder, match_id, "", path) || !file_exists(path))
        return MATCH_NOT_LISTED;
    file_lock probe = {0};
    bool stopped = file_lock_try(&probe, path);
    file_lock_release(&probe);
    return stopped ? MATCH_STOPPED : MATCH_RUNNING;
}

bool unfinished_awaits_players(const char *user_folder, const archive_summary *save)
{
    return save->networked && unfinished_state_of(user_folder, save->match_id) == MATCH_STOPPED;
}

bool unfinished_hold(const char *user_folder, uint64_t match_id, file_lock *lock, seal_key *key)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    randombytes_buf(key->bytes, SEAL_KEY_SIZE);
    if (!path_of(user_folder, match_id, "", path))
        return true;
    text_format(folder, sizeof folder, "%s/" FOLDER, user_folder);
    if (!read_key(path, key) && folder_create(folder, NULL))
        file_replace_private(path, key->bytes, SEAL_KEY_SIZE, NULL);
    return file_lock_try(lock, path);
}

static bool open_replay(const char *path, const seal_key *key, error_message *error)
{
    byte_writer file = {0};
    byte_writer opened = {0};
    bool done = file_read(path, ARCHIVE_MOST_BYTES, &file, error) &&
                (!seal_open_replay(reader_of(&file), key, &opened) ||
                 file_replace_private(path, opened.data, opened.size, error));
    writer_free(&file);
    writer_free(&opened);
    return done;
}

static bool open_replays(const char *user_folder, uint64_t match_id, const seal_key *key, error_message *error)
{
    archive_folder replays = {user_folder, &replay_format};
    size_t count = 0;
    archive_entry *entries = archive_folder_list(replays, &count);
    bool done = true;
    for (const archive_entry *entry = entries; entry < entries + count; entry++) {
        char path[PATH_SIZE];
        if (entry->summary.match_id == match_id && archive_folder_path(replays, entry->name, path, NULL))
            done &= open_replay(path, key, error);
    }
    free(entries);
    return done;
}

bool unfinished_end(const char *user_folder, uint64_t match_id, const seal_key *key, error_message *error)
{
    char path[PATH_SIZE];
    char over[PATH_SIZE];
    if (!path_of(user_folder, match_id, "", path) || !path_of(user_folder, match_id, OVER, over))
        return true;
    const char *listing = file_rename(path, over) || file_exists(over) ? over : path;
    seal_key listed;
    if (!key && !read_key(listing, &listed))
        return true;
    if (!open_replays(user_folder, match_id, key ? key : &listed, error))
        return error_prefix(error, "the replay stays sealed for now");
    file_remove(listing);
    return true;
}

void unfinished_end_abandoned(const char *user_folder)
{
    char folder[PATH_SIZE];
    folder_listing files = {0};
    if (!text_format(folder, sizeof folder, "%s/" FOLDER, user_folder) || !folder_list(folder, &files, NULL))
        return;
    for (size_t i = 0; i < files.count; i++) {
        uint64_t match_id = strtoull(files.names[i], NULL, 16);
        unfinished_state state = unfinished_state_of(user_folder, match_id);
        /* Listed after the lock was tried, since a match is saved before it lets go. */
        size_t count = 0;
        archive_entry *saves =
            state == MATCH_STOPPED ? archive_folder_list((archive_folder){user_folder, &save_format}, &count) : NULL;
        if (state != MATCH_RUNNING && !archive_entries_have_match(saves, count, match_id))
            unfinished_end(user_folder, match_id, NULL, NULL);
        free(saves);
    }
    folder_listing_free(&files);
}
