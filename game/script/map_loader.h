/* Finds maps and loads them, whether they are Lua files of ours or Warcraft III's archives. */
#ifndef SCRIPT_MAP_LOADER_H
#define SCRIPT_MAP_LOADER_H

#include "content/map.h"
#include "content/rules.h"
#include "content/warcraft/import.h"
#include "script/script.h"

/* In the shipped data. Its maps have a menu of their own, and so are found by name but not listed. */
#define PRACTICE_FOLDER "maps/practice"

typedef struct {
    /* A shipped map's name, the name of one in the user's folder, or a path. */
    const char *name;
    /* May be NULL, or missing on disk. */
    const char *user_folder;
    /* The types that the map may place. A Warcraft III map overlays its own on them, so pass a fresh copy. */
    game_rules *rules;
    uint64_t seed;
    script_host host;
} map_request;

/* Fills the map and returns its script, which has not started yet. On failure it is NULL and the map is zeroed. */
map_script *map_load(const map_request *request, game_map *map, error_message *error);
/* The map alone, for a menu's picture of it. Its placements may name types that the rules lack. */
bool map_preview(const system_access *system, const char *path, game_map *map, error_message *error);
/* The same, with the counts of what its file holds, and notes about values that could not be used. */
bool map_survey(const system_access *system, const char *name, game_map *map, map_census *census, reader_notes notes,
                error_message *error);

typedef struct {
    /* What to pass to map_load: the name of a shipped map, else the path. */
    char *name;
    char *path;
    bool shipped;
} map_entry;

typedef struct {
    map_entry *entries;
    size_t count, capacity;
} map_list;

/* The shipped maps and then the user's, each sorted by name. It opens none of them. */
void map_list_find(map_list *list, const file_source *files, const char *user_folder);
void map_list_free(map_list *list);

#endif
