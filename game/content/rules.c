#include "content/rules.h"

#include "content/rules_fields.h"

#include <stdlib.h>

void rules_free(game_rules *rules)
{
    free(rules->types);
    free(rules->abilities);
    free(rules->upgrades);
    *rules = (game_rules){0};
}

static void fit_capacities(game_rules *rules)
{
    rules->type_capacity = rules->type_count;
    rules->ability_capacity = rules->ability_count;
    rules->upgrade_capacity = rules->upgrade_count;
}

void rules_copy(game_rules *copy, const game_rules *rules)
{
    *copy = *rules;
    copy->types = memory_duplicate(rules->types, rules->type_count, sizeof *rules->types);
    copy->abilities = memory_duplicate(rules->abilities, rules->ability_count, sizeof *rules->abilities);
    copy->upgrades = memory_duplicate(rules->upgrades, rules->upgrade_count, sizeof *rules->upgrades);
    fit_capacities(copy);
}

const unit_type *rules_type(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->type_count; i++)
        if (rules->types[i].code == code)
            return &rules->types[i];
    return NULL;
}

const ability_type *rules_ability(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->ability_count; i++)
        if (rules->abilities[i].code == code)
            return &rules->abilities[i];
    return NULL;
}

const upgrade_type *rules_upgrade(const game_rules *rules, rawcode code)
{
    for (uint32_t i = 0; i < rules->upgrade_count; i++)
        if (rules->upgrades[i].code == code)
            return &rules->upgrades[i];
    return NULL;
}

static void write_types(byte_writer *block, const void *item)
{
    const game_rules *rules = item;
    fields_write_list(block, &unit_type_fields, rules->types, rules->type_count);
}

static void read_types(byte_reader *block, void *item)
{
    game_rules *rules = item;
    rules->types = fields_read_list(block, &unit_type_fields, UNIT_TYPE_LIMIT, &rules->type_count);
}

static void write_abilities(byte_writer *block, const void *item)
{
    const game_rules *rules = item;
    fields_write_list(block, &ability_type_fields, rules->abilities, rules->ability_count);
}

static void read_abilities(byte_reader *block, void *item)
{
    game_rules *rules = item;
    rules->abilities = fields_read_list(block, &ability_type_fields, ABILITY_LIMIT, &rules->ability_count);
}

static void write_upgrades(byte_writer *block, const void *item)
{
    const game_rules *rules = item;
    fields_write_list(block, &upgrade_type_fields, rules->upgrades, rules->upgrade_count);
}

static void read_upgrades(byte_reader *block, void *item)
{
    game_rules *rules = item;
    rules->upgrades = fields_read_list(block, &upgrade_type_fields, UPGRADE_LIMIT, &rules->upgrade_count);
}

static const field rules_list[] = {
    FIELD_BLOCK(1, write_types, read_types),
    FIELD_BLOCK(2, write_abilities, read_abilities),
    FIELD_BLOCK(3, write_upgrades, read_upgrades),
    FIELD_RECORDS(4, game_rules, commands, command_fields),
};
static const field_table rules_fields = FIELD_TABLE(game_rules, rules_list);

void rules_write(byte_writer *writer, const game_rules *rules)
{
    fields_write(writer, &rules_fields, rules);
}

bool rules_read(byte_reader *reader, game_rules *rules)
{
    fields_read(reader, &rules_fields, rules);
    fit_capacities(rules);
    if (reader->failed)
        rules_free(rules);
    return !reader->failed;
}
