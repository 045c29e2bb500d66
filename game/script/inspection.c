#include "script/inspection.h"

#include "base/json.h"
#include "base/text.h"
#include "content/warcraft/unit_tables.h"
#include "script/map_loader.h"

#include <inttypes.h>

static void append_text(char json[INSPECTION_SIZE], const char *name, const char *text)
{
    byte_writer quoted = {0};
    json_write_string(&quoted, text);
    text_append(json, INSPECTION_SIZE, "\"%s\": %.*s, ", name, (int)quoted.size, (const char *)quoted.data);
    writer_free(&quoted);
}

static bool inspect_map(const char *path, char json[INSPECTION_SIZE], error_message *error)
{
    game_map map;
    map_census census;
    if (!map_survey(path, &map, &census, error))
        return false;
    text_copy(json, INSPECTION_SIZE, "{");
    append_text(json, "name", map.name);
    append_text(json, "author", map.author);
    text_append(json, INSPECTION_SIZE,
                "\"tiles\": [%" PRId32 ", %" PRId32 "], \"players\": %" PRIu32 ", \"mines\": %" PRIu32
                ", \"trees\": %" PRIu32 ", \"new_types\": %" PRIu32 "}",
                map.width, map.height, census.players, census.mines, census.trees, census.new_types);
    map_free(&map);
    return true;
}

static bool inspect_tables(const char *folder, char json[INSPECTION_SIZE], error_message *error)
{
    type_drafts drafts = {0};
    bool read = unit_tables_read(&drafts, folder, &(reader_notes){0}, error);
    size_t types = 0, heroes = 0, workers = 0;
    for (size_t i = 0; i < drafts.count; i++) {
        if (drafts.items[i].unlisted)
            continue;
        types++;
        heroes += draft_is_hero(&drafts.items[i]);
        workers += draft_is_worker(&drafts.items[i]);
    }
    drafts_free(&drafts);
    text_format(json, INSPECTION_SIZE, "{\"types\": %zu, \"heroes\": %zu, \"workers\": %zu}", types, heroes, workers);
    return read;
}

bool inspect_path(const char *path, char json[INSPECTION_SIZE], error_message *error)
{
    return folder_exists(path) && !is_map_folder(path) ? inspect_tables(path, json, error)
                                                       : inspect_map(path, json, error);
}
