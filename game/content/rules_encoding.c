#include "content/rules_encoding.h"

#include "content/first_rules.h"
#include "content/rules_fields.h"

#include <string.h>

/* Each table is a list. */
typedef struct {
    byte_reader tables[RULES_TABLE_COUNT];
    look_list looks[LOOK_LISTS];
} encoded_rules;

static const field name_list[] = {FIELD_TEXT(1, look_name, text)};
static const field_table name_fields = FIELD_TABLE(look_name, name_list);
static const field looks_list[] = {FIELD_RECORDS(1, look_list, names, name_fields)};
static const field_table looks_fields = FIELD_TABLE(look_list, looks_list);

static const field rules_list[] = {
    FIELD_BYTES(1, encoded_rules, tables[RULES_UNITS]),    FIELD_BYTES(2, encoded_rules, tables[RULES_ABILITIES]),
    FIELD_BYTES(3, encoded_rules, tables[RULES_UPGRADES]), FIELD_BYTES(4, encoded_rules, tables[RULES_COMMANDS]),
    FIELD_BYTES(5, encoded_rules, tables[RULES_BUFFS]),    FIELD_BYTES(6, encoded_rules, tables[RULES_FACTIONS]),
    FIELD_RECORDS(7, encoded_rules, looks, looks_fields),  FIELD_BYTES(8, encoded_rules, tables[RULES_ITEMS]),
};
static const field_table rules_fields = FIELD_TABLE(encoded_rules, rules_list);

void rules_write(byte_writer *writer, const game_rules *rules)
{
    byte_writer lists[RULES_BEHAVIOURS] = {0};
    encoded_rules encoded = {0};
    memcpy(encoded.looks, rules->looks, sizeof encoded.looks);
    for (rules_table table = 0; table < RULES_BEHAVIOURS; table++) {
        entry_array array = rules_array(rules, table);
        fields_write_list(&lists[table], array.fields, array.entries, array.count);
        encoded.tables[table] = reader_of(&lists[table]);
    }
    fields_write(writer, &rules_fields, &encoded);
    for (rules_table table = 0; table < RULES_BEHAVIOURS; table++)
        writer_free(&lists[table]);
}

static bool read_table(byte_reader *list, game_rules *rules, rules_table table)
{
    entry_array array = rules_array(rules, table);
    if (table == RULES_COMMANDS) {
        fields_read_into(list, array.fields, array.entries, array.limit);
    } else {
        void *entries = fields_read_list(list, array.fields, array.limit, &array.count);
        rules_set_array(rules, table, entries, array.count);
    }
    return reader_finished(list);
}

bool rules_read(byte_reader *reader, game_rules *rules)
{
    encoded_rules encoded = {0};
    fields_read(reader, &rules_fields, &encoded);
    memcpy(rules->looks, encoded.looks, sizeof encoded.looks);
    for (rules_table table = 0; table < RULES_BEHAVIOURS && !reader->failed; table++)
        reader_require(reader, read_table(&encoded.tables[table], rules, table));
    if (!reader->failed && rules->buff_count == 0)
        reader_require(reader, first_rules_complete(rules));
    if (reader->failed)
        rules_free(rules);
    return !reader->failed;
}
