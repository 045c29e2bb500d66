#include "script/map_loader.h"

#include "base/memory.h"
#include "base/text.h"
#include "script/state.h"

#include <stdlib.h>
#include <string.h>

#define LUA_ENDING ".lua"

enum {
    MOST_SOURCE_BYTES = 8 << 20
};

static const char *const endings[] = {LUA_ENDING, ".w3x", ".w3m"};

static bool has_map_ending(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends(name, endings[i]))
            return true;
    }
    return false;
}

static bool exists(const char *path)
{
    return file_exists(path) || folder_exists(path);
}

static bool find_in_folder(const char *folder, const char *name, char path[PATH_SIZE])
{
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_format(path, PATH_SIZE, "%s/%s%s", folder, name, endings[i]) && exists(path))
            return true;
    }
    return text_format(path, PATH_SIZE, "%s/%s", folder, name) && exists(path);
}

static bool refuse_name(const map_request *request, error_message *error)
{
    char known[ERROR_TEXT_SIZE] = "";
    map_list list;
    map_list_find(&list, NULL);
    for (size_t i = 0; i < list.count; i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", list.entries[i].name);
    map_list_free(&list);
    return error_set(error, "there is no map \"%.200s\"; give a path, or one of %s", request->name, known);
}

/* A bare name means one of ours before anything in the working folder, and a file's name the other way round. */
static bool find_map(const map_request *request, char path[PATH_SIZE], error_message *error)
{
    const char *name = request->name;
    bool is_path = strchr(name, '/') || (has_map_ending(name) && exists(name));
    char shipped[PATH_SIZE];
    if (!is_path && name[0] && name[0] != '.' &&
        ((path_in_data(shipped, "maps", NULL) && find_in_folder(shipped, name, path)) ||
         (request->user_folder && find_in_folder(request->user_folder, name, path))))
        return true;
    if (!is_path && !exists(name))
        return refuse_name(request, error);
    return text_copy(path, PATH_SIZE, name) || error_set(error, "the map's path is too long");
}

static map_script *load_lua_map(const char *path, const map_request *request, game_map *map, error_message *error)
{
    char *source = file_read_text(path, MOST_SOURCE_BYTES, error);
    map_script *script = source ? script_create(path_name(path), source, request->host, error) : NULL;
    free(source);
    if (script && !script_configure(script, map, request->rules, error)) {
        script_free(script);
        return NULL;
    }
    return script;
}

map_script *map_load(const map_request *request, game_map *map, error_message *error)
{
    *map = (game_map){0};
    char path[PATH_SIZE];
    if (!find_map(request, path, error))
        return NULL;
    map_script *script = load_lua_map(path, request, map, error);
    if (script)
        script->seed = request->seed;
    return script;
}

bool map_preview(const char *path, game_map *map, error_message *error)
{
    map_script *script = map_load(&(map_request){.name = path}, map, error);
    bool loaded = script != NULL;
    script_free(script);
    return loaded;
}

static void list_folder(map_list *list, const char *folder, bool shipped)
{
    folder_listing listing = {0};
    if (!folder_list(folder, &listing, NULL))
        return;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        char path[PATH_SIZE];
        if (!text_format(path, sizeof path, "%s/%s", folder, name) || !has_map_ending(name))
            continue;
        map_entry entry = {text_duplicate(shipped ? name : path), text_duplicate(path), shipped};
        if (shipped)
            *strrchr(entry.name, '.') = '\0';
        list->entries = memory_grow(list->entries, &list->capacity, list->count + 1, sizeof entry);
        list->entries[list->count++] = entry;
    }
    folder_listing_free(&listing);
}

void map_list_find(map_list *list, const char *user_folder)
{
    *list = (map_list){0};
    char shipped[PATH_SIZE];
    if (path_in_data(shipped, "maps", NULL))
        list_folder(list, shipped, true);
    if (user_folder)
        list_folder(list, user_folder, false);
}

void map_list_free(map_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].name);
        free(list->entries[i].path);
    }
    free(list->entries);
    *list = (map_list){0};
}
