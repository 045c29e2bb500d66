#include "session/listings.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "os/system.h"
#include "script/map_loader.h"
#include "server/archive/archive_folder.h"
#include "server/archive/save.h"
#include "server/archive/unfinished.h"
#include "server/play/personal_bests.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    listed_file *files;
    size_t count, capacity;
} file_list;

static listed_file *add_file(file_list *list, const char *name, const char *suffix)
{
    list->files = memory_grow(list->files, &list->capacity, list->count + 1, sizeof *list->files);
    listed_file *added = &list->files[list->count++];
    *added = (listed_file){0};
    text_format(added->name, sizeof added->name, "%s%s", name, suffix);
    return added;
}

const char *listing_maps_folder(const char *user_folder, char folder[PATH_SIZE])
{
    return user_folder && text_format(folder, PATH_SIZE, "%s/maps", user_folder) ? folder : NULL;
}

static map_list find_maps(const char *user_folder)
{
    char folder[PATH_SIZE];
    map_list maps = {0};
    map_list_find(&maps, &disk_files, listing_maps_folder(user_folder, folder));
    return maps;
}

static void add_maps(file_list *list, const char *user_folder)
{
    map_list maps = find_maps(user_folder);
    for (size_t i = 0; i < maps.count; i++)
        add_file(list, maps.entries[i].name, "")->shipped = maps.entries[i].shipped;
    map_list_free(&maps);
}

static void add_archives(file_list *list, archive_folder folder)
{
    size_t count = 0;
    archive_entry *entries = archive_folder_list(folder, &count);
    for (size_t i = 0; i < count; i++)
        archive_folder_describe(folder, entries[i].name, add_file(list, entries[i].name, "")->detail);
    free(entries);
}

/* The latest save of each. */
static void add_stopped_matches(file_list *list, archive_folder saves)
{
    size_t count = 0;
    archive_entry *entries = archive_folder_list(saves, &count);
    for (size_t i = 0; i < count; i++) {
        const archive_summary *save = &entries[i].summary;
        if (!archive_entries_have_match(entries, i, save->match_id) &&
            unfinished_awaits_players(saves.user_folder, save))
            archive_folder_describe(saves, entries[i].name,
                                    add_file(list, entries[i].name, save_format.suffix)->detail);
    }
    free(entries);
}

static void add_bests(file_list *list, const char *user_folder)
{
    char folder[PATH_SIZE];
    folder_listing drills = {0};
    if (user_folder && path_in_data(folder, PRACTICE_FOLDER, NULL))
        folder_list(folder, &drills, NULL);
    for (size_t i = 0; i < drills.count; i++) {
        int32_t best = 0;
        if (!personal_best_find(user_folder, drills.names[i], &best))
            continue;
        drills.names[i][strcspn(drills.names[i], ".")] = '\0';
        text_format(add_file(list, drills.names[i], "")->detail, LISTING_DETAIL_SIZE, "Best: %d", best);
    }
    folder_listing_free(&drills);
}

listed_file *listing_of(const char *user_folder, listing_kind kind, size_t *count)
{
    file_list list = {0};
    if (kind == LISTING_HOSTED)
        add_stopped_matches(&list, (archive_folder){user_folder, &save_format});
    if (kind == LISTING_HOSTED || kind == LISTING_MAPS)
        add_maps(&list, user_folder);
    else if (kind == LISTING_BESTS)
        add_bests(&list, user_folder);
    else
        add_archives(&list, (archive_folder){user_folder, kind == LISTING_SAVES ? &save_format : &replay_format});
    *count = list.count;
    return list.files;
}

bool listing_has_save(const char *user_folder, const char *name)
{
    char path[PATH_SIZE];
    return archive_folder_path((archive_folder){user_folder, &save_format}, name, path, NULL) && file_exists(path);
}

static bool preview_save(const char *user_folder, const char *name, game_map *map, error_message *error)
{
    char path[PATH_SIZE];
    byte_writer content = {0};
    bool done = archive_folder_path((archive_folder){user_folder, &save_format}, name, path, error) &&
                save_read(path, &content, error) &&
                (save_map(reader_of(&content), map) || error_set(error, "%s: its map cannot be read", path));
    writer_free(&content);
    return done;
}

bool listing_preview(const char *user_folder, const char *name, game_map *map, error_message *error)
{
    if (text_ends(name, save_format.suffix))
        return preview_save(user_folder, name, map, error);
    map_list maps = find_maps(user_folder);
    const char *path = name;
    for (size_t i = 0; i < maps.count; i++)
        if (strcasecmp(maps.entries[i].name, name) == 0)
            path = maps.entries[i].path;
    bool done = map_preview(&this_system, path, map, error);
    map_list_free(&maps);
    return done;
}
