#include "server/archive/archive_folder.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "os/clock.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    DATE_SIZE = 32
};

static bool check_name(const char *name, const char *noun, error_message *error)
{
    if (!*name)
        return error_set(error, "a %s needs a name", noun);
    if (strlen(name) >= ARCHIVE_NAME_SIZE)
        return error_set(error, "the name of a %s can have at most %d bytes", noun, ARCHIVE_NAME_SIZE - 1);
    bool plain = utf8_valid(name);
    for (const char *letter = name; *letter; letter++)
        plain &= (unsigned char)*letter >= ' ' && *letter != '\x7f';
    if (!plain)
        return error_set(error, "the name of a %s must be plain text", noun);
    if (*name == '.' || strpbrk(name, "/\\"))
        return error_set(error, "\"%s\": the name of a %s cannot begin with a dot or hold a slash", name, noun);
    return true;
}

static bool folder_of(archive_folder place, char folder[PATH_SIZE], error_message *error)
{
    if (!place.user_folder)
        return error_set(error, "there is no folder for a %s: set HOME or XDG_DATA_HOME", place.format->noun);
    return text_format(folder, PATH_SIZE, "%s/%s", place.user_folder, place.format->folder) ||
           error_set(error, "the folder's path is too long");
}

static bool has_suffix(archive_folder place, const char *name)
{
    size_t length = strlen(name);
    size_t suffix_length = strlen(place.format->suffix);
    return length > suffix_length && strcmp(name + length - suffix_length, place.format->suffix) == 0;
}

bool archive_folder_path(archive_folder place, const char *name, char path[PATH_SIZE], error_message *error)
{
    return check_name(name, place.format->noun, error) && folder_of(place, path, error) &&
           (text_append(path, PATH_SIZE, "/%s%s", name, has_suffix(place, name) ? "" : place.format->suffix) ||
            error_set(error, "the folder's path is too long"));
}

bool archive_folder_create(archive_folder place, char folder[PATH_SIZE], error_message *error)
{
    return folder_of(place, folder, error) && folder_create(folder, error);
}

bool archive_folder_prepare(archive_folder place, const char *name, char path[PATH_SIZE], error_message *error)
{
    char folder[PATH_SIZE];
    return archive_folder_path(place, name, path, error) && archive_folder_create(place, folder, error);
}

void archive_folder_describe(archive_folder place, const char *name, char detail[ARCHIVE_DETAIL_SIZE])
{
    char path[PATH_SIZE];
    archive_summary summary;
    error_message error;
    if (!archive_folder_path(place, name, path, &error) || !archive_peek(path, place.format, &summary, &error)) {
        text_copy(detail, ARCHIVE_DETAIL_SIZE, error.text);
        return;
    }
    char date[DATE_SIZE] = "";
    struct tm calendar = clock_local_date(summary.written_at);
    if (!strftime(date, sizeof date, "%Y-%m-%d %H:%M", &calendar))
        date[0] = '\0';
    text_format(detail, ARCHIVE_DETAIL_SIZE, "%s, %s, %s", summary.map_name,
                text_clock(archive_last_tick(path) / TICKS_PER_SECOND).text, date);
}

static int newest_first(const void *a, const void *b)
{
    const archive_entry *first = a;
    const archive_entry *second = b;
    const archive_summary *x = &first->summary;
    const archive_summary *y = &second->summary;
    int order = x->written_at != y->written_at ? (x->written_at < y->written_at) - (x->written_at > y->written_at)
                                               : (x->nanoseconds < y->nanoseconds) - (x->nanoseconds > y->nanoseconds);
    return order ? order : strcmp(first->name, second->name);
}

archive_entry *archive_folder_list(archive_folder place, size_t *count)
{
    char path[PATH_SIZE];
    folder_listing files = {0};
    if (folder_of(place, path, NULL))
        folder_list(path, &files, NULL);
    archive_entry *entries = memory_allocate(files.count, sizeof *entries);
    *count = 0;
    for (size_t i = 0; i < files.count; i++) {
        char *name = files.names[i];
        if (!has_suffix(place, name))
            continue;
        size_t suffix_at = strlen(name) - strlen(place.format->suffix);
        name[suffix_at] = '\0';
        /* Without its suffix, big.save.save would name big.save. */
        if (has_suffix(place, name))
            name[suffix_at] = '.';
        if (!archive_folder_path(place, name, path, NULL))
            continue;
        archive_entry *entry = &entries[(*count)++];
        text_copy(entry->name, sizeof entry->name, name);
        if (!archive_peek(path, place.format, &entry->summary, NULL))
            entry->summary = (archive_summary){0};
    }
    folder_listing_free(&files);
    qsort(entries, *count, sizeof *entries, newest_first);
    return entries;
}

bool archive_entries_have_match(const archive_entry *entries, size_t count, uint64_t match_id)
{
    for (size_t i = 0; i < count; i++)
        if (entries[i].summary.match_id == match_id)
            return true;
    return false;
}
