#include "script/map_loader.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "script/literals.h"
#include "script/state/state.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LUA_ENDING ".lua"
#define SCRIPT_NOTICE "This Warcraft III map is played by melee rules; its own script is not run."

enum {
    MOST_SOURCE_BYTES = 8 << 20,
    /* Players sort their maps, as in FrozenThrone/Scenario. A limit also ends a loop of links. */
    DEEPEST_SUBFOLDER = 3
};

static const char *const endings[] = {LUA_ENDING, ".w3x", ".w3m"};

static bool is_map_ending(const char *ending)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    }
    return false;
}

static bool has_map_ending(const char *name)
{
    return strrchr(name, '.') && is_map_ending(strrchr(name, '.'));
}

static bool exists(const file_source *files, const char *path)
{
    return files->is_file(path) || files->is_folder(path);
}

/* Whether the file has that name, with or without a map's ending. */
static bool is_called(const char *file, const char *name)
{
    return text_begins(file, name) && (!file[strlen(name)] || is_map_ending(file + strlen(name)));
}

/* The name as it is written comes before the same in other letter cases. */
static bool find_in_folder(const file_source *files, const char *folder, const char *name, char path[PATH_SIZE])
{
    for (size_t i = 0; i <= COUNT_OF(endings); i++) {
        if (text_format(path, PATH_SIZE, "%s/%s%s", folder, name, i < COUNT_OF(endings) ? endings[i] : "") &&
            exists(files, path))
            return true;
    }
    folder_listing listing = {0};
    files->list(folder, &listing, NULL);
    const char *found = NULL;
    for (size_t i = 0; i < listing.count; i++) {
        if (is_called(listing.names[i], name) && (!found || strncmp(listing.names[i], name, strlen(name)) == 0))
            found = listing.names[i];
    }
    bool fits = found && text_format(path, PATH_SIZE, "%s/%s", folder, found);
    folder_listing_free(&listing);
    return fits;
}

static bool refuse_name(const map_request *request, error_message *error)
{
    char known[ERROR_TEXT_SIZE] = "";
    map_list list;
    map_list_find(&list, request->host.system->files, NULL);
    for (size_t i = 0; i < list.count; i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", list.entries[i].name);
    map_list_free(&list);
    return error_set(error, "there is no map \"%.200s\"; give a path, or one of %s", request->name, known);
}

/* A bare name means one of ours before anything in the working folder, and a file's name the other way round. */
static bool find_map(const map_request *request, char path[PATH_SIZE], error_message *error)
{
    const file_source *files = request->host.system->files;
    const char *name = request->name;
    bool is_path = strpbrk(name, PATH_SEPARATORS) || (has_map_ending(name) && exists(files, name));
    char shipped[PATH_SIZE];
    if (!is_path && name[0] && name[0] != '.' &&
        ((files->path_in_data(shipped, "maps", NULL) && find_in_folder(files, shipped, name, path)) ||
         (files->path_in_data(shipped, PRACTICE_FOLDER, NULL) && find_in_folder(files, shipped, name, path)) ||
         (request->user_folder && find_in_folder(files, request->user_folder, name, path))))
        return true;
    if (!is_path && !exists(files, name))
        return refuse_name(request, error);
    return text_copy(path, PATH_SIZE, name) || error_set(error, "the map's path is too long");
}

static map_census census_of(const game_map *map)
{
    map_census census = {.players = map->slot_count, .trees = (uint32_t)map->tree_count};
    for (size_t i = 0; i < map->placement_count; i++)
        census.mines += map->placements[i].type == rawcode_of("ngol");
    return census;
}

static map_script *load_lua_map(const char *path, script_host host, map_import *import, game_map *map,
                                error_message *error)
{
    char *source = source_read_text(host.system->files, path, MOST_SOURCE_BYTES, error);
    map_script *script = source ? script_create(path_name(path), source, host, error) : NULL;
    if (script)
        literals_check(path_name(path), source, &import->notes);
    free(source);
    if (script && !script_configure(script, map, import->rules, error)) {
        script_free(script);
        return NULL;
    }
    import->census = census_of(map);
    return script;
}

static map_script *load_warcraft_map(const char *path, script_host host, map_import *import, game_map *map,
                                     error_message *error)
{
    if (!import_map(import, path, map, error))
        return NULL;
    if (!map->name[0])
        text_copy(map->name, sizeof map->name, utf8_valid(path_name(path)) ? path_name(path) : "");
    if (import->rules)
        notes_print(&import->notes, SCRIPT_NOTICE);
    char source[ERROR_TEXT_SIZE];
    text_format(source, sizeof source, "function main() DisplayTextToPlayer(nil, 0, 0, \"%s%s\") end", SCRIPT_NOTICE,
                import->census.mines ? "" : " " NO_MINE_WARNING);
    map_script *script = script_create("melee", source, host, error);
    if (!script)
        map_free(map);
    return script;
}

static map_script *load_any_map(const map_request *request, map_import *import, game_map *map, error_message *error)
{
    *map = (game_map){0};
    char path[PATH_SIZE];
    if (!find_map(request, path, error))
        return NULL;
    return (text_ends(path, LUA_ENDING) ? load_lua_map : load_warcraft_map)(path, request->host, import, map, error);
}

static void print_note(void *context, const char *line)
{
    const script_host *host = context;
    if (host->print)
        host->print(host->context, line, false);
}

map_script *map_load(const map_request *request, game_map *map, error_message *error)
{
    script_host host = request->host;
    map_import import = {
        .system = host.system, .rules = request->rules, .notes = {.context = &host, .print = print_note}};
    map_script *script = load_any_map(request, &import, map, error);
    if (script)
        script->seed = request->seed;
    return script;
}

bool map_survey(const system_access *system, const char *name, game_map *map, map_census *census, reader_notes notes,
                error_message *error)
{
    map_import import = {.system = system, .notes = notes};
    map_script *script = load_any_map(&(map_request){.name = name, .host.system = system}, &import, map, error);
    *census = import.census;
    bool loaded = script != NULL;
    script_free(script);
    return loaded;
}

bool map_preview(const system_access *system, const char *path, game_map *map, error_message *error)
{
    map_census census;
    return map_survey(system, path, map, &census, (reader_notes){0}, error);
}

static void list_folder(map_list *list, const file_source *files, const char *folder, bool shipped, int depth)
{
    folder_listing listing = {0};
    if (!files->list(folder, &listing, NULL))
        return;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        char path[PATH_SIZE];
        if (name[0] == '.' || !text_format(path, sizeof path, "%s/%s", folder, name))
            continue;
        if (!has_map_ending(name) && !is_map_folder(files, path)) {
            if (!shipped && depth < DEEPEST_SUBFOLDER)
                list_folder(list, files, path, false, depth + 1);
            continue;
        }
        map_entry entry = {text_duplicate(shipped ? name : path), text_duplicate(path), shipped};
        if (shipped && has_map_ending(name))
            *strrchr(entry.name, '.') = '\0';
        list->entries = memory_grow(list->entries, &list->capacity, list->count + 1, sizeof entry);
        list->entries[list->count++] = entry;
    }
    folder_listing_free(&listing);
}

void map_list_find(map_list *list, const file_source *files, const char *user_folder)
{
    *list = (map_list){0};
    char shipped[PATH_SIZE];
    if (files->path_in_data(shipped, "maps", NULL))
        list_folder(list, files, shipped, true, 0);
    if (user_folder)
        list_folder(list, files, user_folder, false, 0);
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
