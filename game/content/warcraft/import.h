/* Turns a Warcraft III map into a melee map of ours. Its script is never read. */
#ifndef CONTENT_WARCRAFT_IMPORT_H
#define CONTENT_WARCRAFT_IMPORT_H

#include "base/system_access.h"
#include "content/map.h"
#include "content/rules.h"
#include "content/warcraft/archive/members.h"
#include "content/warcraft/formats/notes.h"

/* It begins the description of such a map, which menus and lobbies show. */
#define NO_MINE_WARNING "This map has no gold mine, so nobody can earn gold on it."

/* What the file holds, which may be more than the map could take. */
typedef struct {
    uint32_t players, mines, trees, new_types;
} map_census;

typedef struct {
    const system_access *system;
    /* Gets the map's unit data, and decides which types need a stand-in. With NULL neither happens. */
    game_rules *rules;
    reader_notes notes;
    /* A result. */
    map_census census;
} map_import;

/* An error names the map, the member and the cause. After one the map is zeroed and the rules are as they were. */
bool import_map(map_import *import, const char *path, game_map *map, error_message *error);
bool import_members(map_import *import, const map_members *members, game_map *map, error_message *error);

#endif
