/* Each reader of a map's members, on a valid map of which the input changes or replaces one member. */
#include "content/map_encoding.h"
#include "content/rules_encoding.h"
#include "content/rules_files.h"
#include "content/warcraft/import.h"
#include "content/warcraft/units/stand_ins.h"
#include "os/file.h"
#include "os/system.h"
#include "tests/content/warcraft_fixture.h"

#include <stdlib.h>

static void require(bool condition)
{
    if (!condition)
        abort();
}

/* Whatever is imported must be something that a client accepts and a world can be filled from. */
static void check_result(const game_map *map, const game_rules *rules, bool types_changed)
{
    byte_writer writer = {0};
    map_encode(map, &writer);
    if (types_changed)
        rules_write(&writer, rules);
    byte_reader reader = reader_of(&writer);
    game_map map_copy;
    game_rules decoded = {0};
    require(map_decode(&map_copy, &reader) && (!types_changed || rules_read(&reader, &decoded)));
    for (size_t i = 0; i < map->placement_count; i++) {
        require(map->placements[i].life_percent < 100);
        require(!map->placements[i].type || rules_type(rules, map->placements[i].type));
        require(map->placements[i].owner < PLAYER_COUNT);
        require(map->placements[i].first_drop + map->placements[i].drop_count <= map->drop_count);
    }
    for (size_t i = 0; i < map->drop_count; i++)
        require(!map->drops[i].item || rules_item(rules, map->drops[i].item));
    map_free(&map_copy);
    rules_free(&decoded);
    writer_free(&writer);
}

static void change_member(byte_writer *member, byte_reader *input)
{
    if (read_u8(input) % 2) {
        member->size = read_u16(input) % (member->size + 1);
        size_t size = reader_left(input);
        write_bytes(member, read_bytes(input, size), size);
    }
    while (member->size && reader_left(input) >= 3) {
        size_t offset = read_u16(input) % member->size;
        member->data[offset] = read_u8(input);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static game_rules shipped;
    require(shipped.types || (rules_load(&shipped, &disk_files, NULL) && stand_ins_add_types(&shipped, NULL)));
    byte_reader input = reader_over(data, size);
    map_members members;
    fixture_build(&members, fixture_editions[read_u8(&input) % FIXTURE_EDITIONS]);
    fixture_add_table_and_region(&members);
    map_member member = read_u8(&input) % MEMBER_COUNT;
    change_member(&members.contents[member], &input);

    game_rules rules;
    rules_copy(&rules, &shipped);
    game_map map;
    error_message error = {0};
    if (import_members(&(map_import){.system = &this_system, .rules = &rules}, &members, &map, &error))
        check_result(&map, &rules, member >= MEMBER_TYPES);
    else
        require(error.text[0] && !map.vertices && rules.type_count == shipped.type_count);
    map_free(&map);
    rules_free(&rules);
    members_free(&members);
    return 0;
}
