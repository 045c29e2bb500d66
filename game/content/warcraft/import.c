#include "content/warcraft/import.h"

#include "base/text.h"
#include "content/warcraft/archive/unpacker.h"
#include "content/warcraft/map/doodads.h"
#include "content/warcraft/map/placed_units.h"
#include "content/warcraft/map/terrain.h"
#include "content/warcraft/units/unit_objects.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    map_import *import;
    game_map *map;
    string_table strings;
    byte_reader regions;
    map_info info;
    destructible_types destructibles;
    type_drafts drafts;
    stand_in_list stand_ins;
} import_work;

static void adopt_info(game_map *map, const map_info *info)
{
    memcpy(map->name, info->name, sizeof map->name);
    memcpy(map->author, info->author, sizeof map->author);
    memcpy(map->description, info->description, sizeof map->description);
    map->melee = true;
    map->slot_count = (uint8_t)(info->player_count < PLAYER_SLOTS ? info->player_count : PLAYER_SLOTS);
    for (uint8_t i = 0; i < map->slot_count; i++) {
        map->slots[i] = info->players[i].slot;
        map->slots[i].start = map_clamp(map, map->slots[i].start);
    }
}

static bool read_doodads(import_work *work, byte_reader reader, error_message *error)
{
    doodad_census found = {0};
    if (!doodads_read(work->map, reader, &work->info, &work->destructibles, &found, error))
        return false;
    work->import->census.trees = found.stock_trees;
    drops_report_damage(&work->import->notes, member_name(MEMBER_DOODADS), found.damaged_tables);
    return true;
}

static bool read_member(import_work *work, map_member member, byte_reader reader, error_message *error)
{
    map_census *census = &work->import->census;
    switch (member) {
    case MEMBER_INFO:
        return info_read(&work->info, reader, &work->strings, error);
    case MEMBER_TERRAIN:
        if (!terrain_read(work->map, reader, error))
            return false;
        adopt_info(work->map, &work->info);
        return true;
    case MEMBER_PATHS:
        return terrain_read_paths(work->map, reader, error);
    case MEMBER_DESTRUCTIBLES:
        return destructible_types_read(&work->destructibles, reader, error);
    case MEMBER_DOODADS:
        return read_doodads(work, reader, error);
    case MEMBER_UNITS:
        return placed_units_read(work->map, reader, &work->info, work->regions, &census->mines, &work->import->notes,
                                 error);
    default:
        return unit_objects_read(&work->drafts, reader, member_name(member), &work->strings, error);
    }
}

static bool read_members(import_work *work, const map_members *members, error_message *error)
{
    for (map_member member = 0; member < MEMBER_STRINGS; member++) {
        const byte_writer *contents = &members->contents[member];
        if (!contents->size && member <= MEMBER_TERRAIN)
            return error_set(error, "%s: it is missing or empty; the map is incomplete or protected",
                             member_name(member));
        if (contents->size && !read_member(work, member, reader_of(contents), error))
            return error_prefix(error, "%s", member_name(member));
    }
    return true;
}

static bool fit_to_rules(import_work *work, const map_members *members, error_message *error)
{
    map_import *import = work->import;
    if (!drafts_apply(&work->drafts, import->rules, import->system->files, &work->stand_ins, &import->notes, error))
        return error_prefix(error, "%s", member_name(MEMBER_TYPES));
    placed_units_substitute(work->map, import->rules, &work->drafts, &work->stand_ins);
    stand_ins_report(&work->stand_ins, import->rules, &import->notes);
    if (!members->contents[MEMBER_UNITS].size)
        notes_print(&import->notes, "the map places its mines and units by script only, so it has none here");
    if (!import->census.mines)
        notes_print(&import->notes, NO_MINE_WARNING);
    if (work->info.player_count > PLAYER_SLOTS)
        notes_print(&import->notes, "the map has more players than a match can; only the first twelve take part");
    return true;
}

bool import_members(map_import *import, const map_members *members, game_map *map, error_message *error)
{
    *map = (game_map){0};
    import->census = (map_census){0};
    import_work work = {.import = import, .map = map, .regions = reader_of(&members->contents[MEMBER_REGIONS])};
    const byte_writer *strings = &members->contents[MEMBER_STRINGS];
    bool done = string_table_read(&work.strings, strings->data, strings->size, &import->notes, error) ||
                error_prefix(error, STRINGS_MEMBER);
    done = done && read_members(&work, members, error) && (!import->rules || fit_to_rules(&work, members, error));
    if (done && !import->census.mines)
        text_format(map->description, sizeof map->description, "%s %s", NO_MINE_WARNING, work.info.description);
    import->census.players = work.info.player_count;
    for (size_t i = 0; i < work.drafts.count; i++)
        import->census.new_types += work.drafts.items[i].code != work.drafts.items[i].base;
    drafts_free(&work.drafts);
    free(work.destructibles.items);
    free(work.stand_ins.items);
    string_table_free(&work.strings);
    if (!done)
        map_free(map);
    return done;
}

bool import_map(map_import *import, const char *path, game_map *map, error_message *error)
{
    *map = (game_map){0};
    const system_access *system = import->system;
    map_members members = {0};
    bool done = system->files->is_folder(path) ? members_read_folder(&members, system->files, path, error)
                                               : unpack_members(&members, system, path, error);
    done = done && import_members(import, &members, map, error);
    members_free(&members);
    return done || error_prefix(error, "%s", path);
}
