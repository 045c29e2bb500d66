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

static bool exists(const char *path)
{
    return file_exists(path) || folder_exists(path);
}

/* Whether the file has that name, with or without a map's ending. */
static bool is_called(const char *file, const char *name)
{
    return text_begins(file, name) && (!file[strlen(name)] || is_map_ending(file + strlen(name)));
}

/* The name as it is written comes before the same in other letter cases. */
static bool find_in_folder(const char *folder, const char *name, char path[PATH_SIZE])
{
    for (size_t i = 0; i <= COUNT_OF(endings); i++) {
        if (text_format(path, PATH_SIZE, "%s/%s%s", folder, name, i < COUNT_OF(endings) ? endings[i] : "") &&
            exists(path))
            return true;
    }
    folder_listing listing = {0};
    folder_list(folder, &listing, NULL);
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

static void print_note(void *context, const char *line)
{
    const script_host *host = context;
    if (host->print)
        host->print(host->context, line, false);
}

static map_script *load_lua_map(const char *path, const map_request *request, game_map *map, error_message *error)
{
    char *source = file_read_text(path, MOST_SOURCE_BYTES, error);
    map_script *script = source ? script_create(path_name(path), source, request->host, error) : NULL;
    script_host host = request->host;
    if (script)
        literals_check(path_name(path), source, &(reader_notes){.context = &host, .print = print_note});
    free(source);
    if (script && !script_configure(script, map, request->rules, error)) {
        script_free(script);
        return NULL;
    }
    return script;
}

static map_script *load_warcraft_map(const char *path, const map_request *request, game_map *map, map_census *census,
                                     error_message *error)
{
    static const char source[] = "function main() DisplayTextToPlayer(nil, 0, 0, \"" SCRIPT_NOTICE "\") end";
    script_host host = request->host;
    map_import import = {.rules = request->rules, .notes = {.context = &host, .print = print_note}};
    if (!import_map(&import, path, map, error))
        return NULL;
    if (!map->name[0])
        text_copy(map->name, sizeof map->name, utf8_valid(path_name(path)) ? path_name(path) : "");
    *census = import.census;
    print_note(&host, SCRIPT_NOTICE);
    map_script *script = script_create("melee", source, host, error);
    if (!script)
        map_free(map);
    return script;
}

static map_census census_of(const game_map *map)
{
    map_census census = {.players = map->slot_count, .trees = (uint32_t)map->tree_count};
    for (size_t i = 0; i < map->placement_count; i++)
        census.mines += map->placements[i].type == rawcode_of("ngol");
    return census;
}

static map_script *load_any_map(const map_request *request, game_map *map, map_census *census, error_message *error)
{
    *map = (game_map){0};
    char path[PATH_SIZE];
    if (!find_map(request, path, error))
        return NULL;
    if (!text_ends(path, LUA_ENDING))
        return load_warcraft_map(path, request, map, census, error);
    map_script *script = load_lua_map(path, request, map, error);
    *census = census_of(map);
    return script;
}

map_script *map_load(const map_request *request, game_map *map, error_message *error)
{
    map_census census;
    map_script *script = load_any_map(request, map, &census, error);
    if (script)
        script->seed = request->seed;
    return script;
}

bool map_survey(const char *name, game_map *map, map_census *census, error_message *error)
{
    map_script *script = load_any_map(&(map_request){.name = name}, map, census, error);
    bool loaded = script != NULL;
    script_free(script);
    return loaded;
}

bool map_preview(const char *path, game_map *map, error_message *error)
{
    map_census census;
    return map_survey(path, map, &census, error);
}

static void list_folder(map_list *list, const char *folder, bool shipped, int depth)
{
    folder_listing listing = {0};
    if (!folder_list(folder, &listing, NULL))
        return;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        char path[PATH_SIZE];
        if (name[0] == '.' || !text_format(path, sizeof path, "%s/%s", folder, name))
            continue;
        if (!has_map_ending(name) && !is_map_folder(path)) {
            if (!shipped && depth < DEEPEST_SUBFOLDER)
                list_folder(list, path, false, depth + 1);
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

void map_list_find(map_list *list, const char *user_folder)
{
    *list = (map_list){0};
    char shipped[PATH_SIZE];
    if (path_in_data(shipped, "maps", NULL))
        list_folder(list, shipped, true, 0);
    if (user_folder)
        list_folder(list, user_folder, false, 0);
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
