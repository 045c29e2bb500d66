#include "script/inspection.h"

#include "content/warcraft/unit_tables.h"
#include "script/map_loader.h"

#include <cjson/cJSON.h>

static bool inspect_map(const system_access *system, const char *path, reader_notes notes, cJSON *report,
                        error_message *error)
{
    game_map map;
    map_census census;
    if (!map_survey(system, path, &map, &census, notes, error))
        return false;
    cJSON_AddStringToObject(report, "name", map.name);
    cJSON_AddStringToObject(report, "author", map.author);
    cJSON_AddItemToObject(report, "tiles", cJSON_CreateIntArray((const int[]){map.width, map.height}, 2));
    cJSON_AddNumberToObject(report, "players", census.players);
    cJSON_AddNumberToObject(report, "mines", census.mines);
    cJSON_AddNumberToObject(report, "trees", census.trees);
    cJSON_AddNumberToObject(report, "new_types", census.new_types);
    map_free(&map);
    return true;
}

static bool inspect_tables(const file_source *files, const char *folder, reader_notes notes, cJSON *report,
                           error_message *error)
{
    type_drafts drafts = {0};
    bool read = unit_tables_read(&drafts, files, folder, &notes, error);
    uint32_t types = 0, heroes = 0, workers = 0;
    for (size_t i = 0; i < drafts.count; i++) {
        if (drafts.items[i].unlisted)
            continue;
        types++;
        heroes += draft_is_hero(&drafts.items[i]);
        workers += draft_is_worker(&drafts.items[i]);
    }
    drafts_free(&drafts);
    cJSON_AddNumberToObject(report, "types", types);
    cJSON_AddNumberToObject(report, "heroes", heroes);
    cJSON_AddNumberToObject(report, "workers", workers);
    return read;
}

bool inspect_path(const system_access *system, const char *path, reader_notes notes, char json[INSPECTION_SIZE],
                  error_message *error)
{
    cJSON *report = cJSON_CreateObject();
    bool read = system->files->is_folder(path) && !is_map_folder(system->files, path)
                    ? inspect_tables(system->files, path, notes, report, error)
                    : inspect_map(system, path, notes, report, error);
    read = read && (cJSON_PrintPreallocated(report, json, INSPECTION_SIZE, false) ||
                    error_set(error, "%s: its description is too long", path));
    cJSON_Delete(report);
    return read;
}
