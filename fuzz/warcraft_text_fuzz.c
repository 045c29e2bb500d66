/* The readers of SLK tables, unit profiles and CustomKeys.txt, each on the whole input. */
#include "content/rules_files.h"
#include "content/warcraft/custom_keys.h"
#include "content/warcraft/unit_tables.h"
#include "os/file.h"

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
    bool is_sheet = unit_tables_read_sheet(&drafts, "UnitData.slk", file, &notes, NULL);
    unit_tables_read_profile(&drafts, "UnitFunc.txt", file, !is_sheet, &notes, NULL);
    game_rules rules;
    rules_copy(&rules, shipped);
    bool applied = drafts_apply(&drafts, &rules, &disk_files, &stand_ins, &notes, NULL);
    for (size_t i = 0; applied && i < drafts.count; i++)
        require(drafts.items[i].unlisted || rules_type(&rules, drafts.items[i].code));
    require(applied || rules.type_count == shipped->type_count);
    rules_free(&rules);
    free(stand_ins.items);
    drafts_free(&drafts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static game_rules shipped;
    require(shipped.types || (rules_load(&shipped, &disk_files, NULL) && stand_ins_add_types(&shipped, NULL)));
    check_tables(reader_over(data, size), &shipped);
    custom_keys keys = {0};
    custom_keys_parse(&keys, CUSTOM_KEYS_FILE, reader_over(data, size), &shipped, &(reader_notes){0});
    for (size_t i = 0; i < keys.count; i++)
        require(keys.keys[i].place <= CARD_COLUMNS * CARD_ROWS && keys.keys[i].hotkey <= 'Z');
    custom_keys_free(&keys);
    return 0;
}
