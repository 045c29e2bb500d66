#include "content/rules.h"

#include "content/rules_fields.h"

#include <stdlib.h>
#include <string.h>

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

void rules_write(byte_writer *writer, const game_rules *rules)
{
    fields_write_list(writer, &unit_type_fields, rules->types, rules->type_count);
    fields_write_list(writer, &ability_type_fields, rules->abilities, rules->ability_count);
    fields_write_list(writer, &upgrade_type_fields, rules->upgrades, rules->upgrade_count);
    fields_write_list(writer, &command_fields, rules->commands, CARD_COMMAND_COUNT);
}

bool rules_read(byte_reader *reader, game_rules *rules)
{
    rules->types = fields_read_list(reader, &unit_type_fields, UNIT_TYPE_LIMIT, &rules->type_count);
    rules->abilities = fields_read_list(reader, &ability_type_fields, ABILITY_LIMIT, &rules->ability_count);
    rules->upgrades = fields_read_list(reader, &upgrade_type_fields, UPGRADE_LIMIT, &rules->upgrade_count);
    fit_capacities(rules);

    uint32_t command_count = 0;
    button_face *commands = fields_read_list(reader, &command_fields, CARD_COMMAND_COUNT, &command_count);
    memcpy(rules->commands, commands, command_count * sizeof *commands);
    free(commands);

    if (reader->failed)
        rules_free(rules);
    return !reader->failed;
}
