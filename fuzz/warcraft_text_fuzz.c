/* The readers of SLK tables, unit profiles and CustomKeys.txt, each on the whole input. */
#include "content/warcraft/custom_keys.h"
#include "content/warcraft/unit_tables.h"

#include <stdlib.h>

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void check_tables(byte_reader file, const game_rules *shipped)
{
    type_drafts drafts = {0};
    stand_in_list stand_ins = {0};
    reader_notes notes = {0};
    bool is_sheet = unit_tables_read_sheet(&drafts, "UnitData.slk", file, NULL);
    unit_tables_read_profile(&drafts, "UnitFunc.txt", file, !is_sheet, &notes, NULL);
    game_rules rules, decoded = {0};
    rules_copy(&rules, shipped);
    drafts_apply(&drafts, &rules, &stand_ins, &notes, NULL);
    byte_writer writer = {0};
    rules_write(&writer, &rules);
    byte_reader reader = reader_over(writer.data, writer.size);
    require(rules_read(&reader, &decoded));
    writer_free(&writer);
    rules_free(&decoded);
    rules_free(&rules);
    free(stand_ins.items);
    drafts_free(&drafts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static game_rules shipped;
    require(shipped.types || rules_load(&shipped, NULL));
    check_tables(reader_over(data, size), &shipped);
    custom_keys keys = {0};
    custom_keys_parse(&keys, CUSTOM_KEYS_FILE, reader_over(data, size), &shipped, &(reader_notes){0});
    for (size_t i = 0; i < keys.count; i++)
        require(keys.keys[i].place <= CARD_COLUMNS * CARD_ROWS && keys.keys[i].hotkey <= 'Z');
    custom_keys_free(&keys);
    return 0;
}
