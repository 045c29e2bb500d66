#include "content/warcraft/map/item_tables.h"

#include "base/error.h"
#include "base/memory.h"
#include "content/item.h"
#include "content/warcraft/formats/binary.h"
#include "content/warcraft/formats/code_pattern.h"

enum {
    WHOLE_CHANCE = 100,
    ENTRY_WORDS = 2,
    MOST_ENTRIES = 1024,
    UPGRADE_WORDS = 4,
    TECHNOLOGY_WORDS = 2,
    LEAST_TABLE_SIZE = 9,
    /* Artifacts, their fourth class, are better than any of our items. */
    ARTIFACT_CLASS = 4,
    ARTIFACT_LEVEL = 7,
    HIGHEST_LEVEL = 15
};

static void skip_unit_table(byte_reader *reader)
{
    skip_words(reader, 1);
    skip_strings(reader, 1);
    size_t places = read_record_count(reader, WORD_SIZE);
    skip_words(reader, places);
    skip_records(reader, places + 1);
}

byte_reader item_sets_take(byte_reader *reader)
{
    byte_reader sets = *reader;
    for (uint32_t left = read_record_count(reader, WORD_SIZE); left && !reader->failed; left--)
        skip_records(reader, ENTRY_WORDS);
    sets.failed = reader->failed;
    return sets;
}

void item_tables_read(item_tables *tables, byte_reader reader)
{
    *tables = (item_tables){0};
    skip_records(&reader, UPGRADE_WORDS);
    skip_records(&reader, TECHNOLOGY_WORDS);
    for (uint32_t left = read_record_count(&reader, LEAST_TABLE_SIZE); left && !reader.failed; left--)
        skip_unit_table(&reader);
    for (uint32_t left = read_record_count(&reader, LEAST_TABLE_SIZE); left && !reader.failed; left--) {
        uint32_t number = read_u32(&reader);
        skip_strings(&reader, 1);
        byte_reader sets = item_sets_take(&reader);
        if (!sets.failed && number < MOST_ITEM_TABLES)
            tables->sets[number] = sets;
    }
}

map_drop drop_of_class(uint32_t their_class, uint32_t level)
{
    static const item_class classes[] = {ITEM_CLASS_COUNT, ITEM_PERMANENT, ITEM_CHARGED,
                                         ITEM_POWER_UP,    ITEM_PERMANENT, ITEM_PURCHASABLE};
    return (map_drop){.item_class = (uint8_t)classes[their_class < COUNT_OF(classes) ? their_class : 0],
                      .level = their_class == ARTIFACT_CLASS ? ARTIFACT_LEVEL
                               : level <= HIGHEST_LEVEL      ? (uint8_t)level
                                                             : 0,
                      .percent = WHOLE_CHANCE,
                      .begins_draw = true};
}

map_drop drop_of_code(rawcode code)
{
    /* As in YiI3: the class is a letter from i on, or Y for any, and the level a digit, or / for any. */
    if (!code_matches(code, "Y?I?"))
        return (map_drop){.item = code, .percent = WHOLE_CHANCE, .begins_draw = true};
    uint32_t letter = code >> 16 & UINT8_MAX, digit = code & UINT8_MAX;
    return drop_of_class(letter - 'i' + 1, digit - '0');
}

static bool add_sets(game_map *map, map_placement *placement, byte_reader sets, bool chance_comes_first)
{
    size_t steps = 0;
    for (uint32_t left = read_u32(&sets); left && reader_require(&sets, ++steps <= MOST_ENTRIES); left--) {
        bool begun = false;
        for (uint32_t entries = read_u32(&sets); entries && !sets.failed; entries--) {
            uint32_t chance = chance_comes_first ? read_u32(&sets) : 0;
            rawcode code = read_rawcode(&sets);
            chance = chance_comes_first ? chance : read_u32(&sets);
            if (!reader_require(&sets, chance <= WHOLE_CHANCE && ++steps <= MOST_ENTRIES) || !code)
                continue;
            map_drop drop = drop_of_code(code);
            drop.percent = (uint8_t)chance;
            drop.begins_draw = !begun;
            begun = reader_require(&sets, map_add_drop(map, placement, drop));
        }
    }
    return !sets.failed;
}

bool drops_add(game_map *map, map_placement *placement, byte_reader own_sets, const item_tables *tables, uint32_t table)
{
    size_t before = map->drop_count;
    bool sound = table == NO_ITEM_TABLE
                     ? add_sets(map, placement, own_sets, false)
                     : table < MOST_ITEM_TABLES && add_sets(map, placement, tables->sets[table], true);
    if (sound)
        return true;
    placement->drop_count -= (uint32_t)(map->drop_count - before);
    map->drop_count = before;
    map_add_drop(map, placement, drop_of_code(ITEM_STAND_IN));
    return false;
}

void drops_report_damage(reader_notes *notes, const char *member, uint32_t count)
{
    error_message note;
    error_set(&note, "%s: damaged or missing drop tables: %u; each gives a stand-in", member, count);
    if (count > 0)
        notes_print(notes, note.text);
}
