#include "server/archive/autosave.h"

#include "base/text.h"
#include "os/file_lock.h"
#include "server/archive/archive_folder.h"
#include "server/archive/save.h"
#include "server/archive/unfinished.h"
#include "server/archive/version_1_stop.h"

#include <inttypes.h>
#include <stdlib.h>

#define PREFIX "autosave-"

/* 0 for a name of another form. */
static int64_t number_of(const archive_entry *entry)
{
    int64_t number = 0;
    return text_begins(entry->name, PREFIX) && text_to_integer(entry->name + sizeof PREFIX - 1, 1, INT32_MAX, &number)
               ? number
               : 0;
}

/* One that its user renamed, or saved under such a name, is theirs. */
static bool is_autosave(const archive_entry *entry)
{
    return entry->summary.automatic && number_of(entry) > 0;
}

static int highest_number_first(const void *a, const void *b)
{
    return (number_of(a) < number_of(b)) - (number_of(a) > number_of(b));
}

/* Clocks are set back and copies lose their times, so the numbers alone say which is later. */
static archive_entry *list_latest_first(archive_folder saves, size_t *count)
{
    archive_entry *entries = archive_folder_list(saves, count);
    qsort(entries, *count, sizeof *entries, highest_number_first);
    return entries;
}

typedef struct {
    uint64_t id;
    size_t kept;
    /* Going on from an early save of a match must not erase its late ones. */
    const archive_entry *furthest;
} match_tally;

/* NULL for a match that is too old to be kept. */
static match_tally *tally_of(match_tally tallies[AUTOSAVED_MATCHES], const archive_entry *entry)
{
    for (match_tally *tally = tallies; tally < tallies + AUTOSAVED_MATCHES; tally++) {
        if (!tally->furthest)
            *tally = (match_tally){.id = entry->summary.match_id, .furthest = entry};
        if (tally->id == entry->summary.match_id)
            return tally;
    }
    return NULL;
}

static void prune(archive_folder saves)
{
    size_t count = 0;
    archive_entry *entries = list_latest_first(saves, &count);
    match_tally tallies[AUTOSAVED_MATCHES] = {0};
    for (const archive_entry *entry = entries; entry < entries + count; entry++) {
        match_tally *tally = is_autosave(entry) ? tally_of(tallies, entry) : NULL;
        if (tally && entry->summary.tick > tally->furthest->summary.tick)
            tally->furthest = entry;
    }
    for (const archive_entry *entry = entries; entry < entries + count; entry++) {
        if (!is_autosave(entry))
            continue;
        match_tally *tally = tally_of(tallies, entry);
        size_t room = tally && tally < tallies + RECENT_MATCHES ? AUTOSAVES_OF_RECENT_MATCH : 1;
        bool stays = tally && (tally->kept++ < room || tally->furthest == entry);
        char path[PATH_SIZE];
        if (!stays && archive_folder_path(saves, entry->name, path, NULL))
            file_remove(path);
    }
    free(entries);
}

static bool next_path(archive_folder saves, char path[PATH_SIZE], error_message *error)
{
    size_t count = 0;
    archive_entry *entries = list_latest_first(saves, &count);
    char name[ARCHIVE_NAME_SIZE];
    text_format(name, sizeof name, PREFIX "%" PRId64, (count ? number_of(&entries[0]) : 0) + 1);
    free(entries);
    return archive_folder_path(saves, name, path, error);
}

bool autosave_write(match *game, byte_reader seat, autosave_reason reason, const char *user_folder,
                    char path[PATH_SIZE], error_message *error)
{
    archive_folder saves = {user_folder, &save_format};
    char folder[PATH_SIZE];
    if (!archive_folder_create(saves, folder, error))
        return false;
    /* Servers that share a folder are all stopped at the same moment when their machine shuts down. */
    file_lock turn = {0};
    file_lock_take(&turn, folder);
    game->identity.stop_epoch = reason == AUTOSAVE_AT_STOP && game->networked ? game->epoch : 0;
    bool saved = next_path(saves, path, error) && save_write_automatic(game, seat, path, error);
    game->identity.stop_epoch = 0;
    if (saved)
        prune(saves);
    file_lock_release(&turn);
    return saved;
}

static bool is_sound(const char *path)
{
    byte_writer content = {0};
    bool sound = save_read(path, &content, NULL);
    writer_free(&content);
    return sound;
}

bool autosave_find_unfinished(const char *user_folder, char path[PATH_SIZE])
{
    archive_folder saves = {user_folder, &save_format};
    size_t count = 0;
    archive_entry *entries = list_latest_first(saves, &count);
    bool found = false;
    for (const archive_entry *entry = entries; entry < entries + count && !found; entry++)
        found = is_autosave(entry) && unfinished_awaits_players(user_folder, &entry->summary) &&
                archive_folder_path(saves, entry->name, path, NULL) && is_sound(path);
    free(entries);
    return found || version_1_stop_find(user_folder, path);
}
