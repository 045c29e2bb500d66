/* Sets the rules from text: our own profiles, and the tables and key files that overlay them. */
#include "content/rules.h"

#include "base/text.h"
#include "content/notation.h"
#include "content/profile.h"
#include "content/rules_fields.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

static const char *const command_sections[CARD_COMMAND_COUNT] = {
    [CARD_MOVE] = "CmdMove",         [CARD_STOP] = "CmdStop",     [CARD_HOLD] = "CmdHoldPos",
    [CARD_ATTACK] = "CmdAttack",     [CARD_PATROL] = "CmdPatrol", [CARD_BUILD] = "CmdBuildHuman",
    [CARD_LEARN] = "CmdSelectSkill", [CARD_RALLY] = "CmdRally",   [CARD_CANCEL] = "CmdCancel",
    [CARD_RETURN] = "CmdReturn",     [CARD_LOAD] = "Aloa",        [CARD_UNLOAD] = "Adro",
    [CARD_REVIVE] = "CmdRevive",
};

const char *rules_command_section(card_command command)
{
    return command_sections[command];
}

typedef union {
    unit_type type;
    ability_type ability;
    upgrade_type upgrade;
    button_face command;
} any_entry;

/* One of the rules' arrays, whatever it holds. */
typedef struct {
    const field_table *fields;
    uint8_t *entries;
    uint32_t count;
} entry_array;

static entry_array array_of(game_rules *rules, rules_table table)
{
    const entry_array arrays[RULES_TABLE_COUNT] = {
        [RULES_UNITS] = {&unit_type_fields, (uint8_t *)rules->types, rules->type_count},
        [RULES_ABILITIES] = {&ability_type_fields, (uint8_t *)rules->abilities, rules->ability_count},
        [RULES_UPGRADES] = {&upgrade_type_fields, (uint8_t *)rules->upgrades, rules->upgrade_count},
        [RULES_COMMANDS] = {&command_fields, (uint8_t *)rules->commands, CARD_COMMAND_COUNT},
    };
    return arrays[table];
}

static void *find_entry(game_rules *rules, rules_table table, const char *section, bool any_case)
{
    entry_array array = array_of(rules, table);
    rawcode wanted = rawcode_of(section);
    for (uint32_t i = 0; i < array.count; i++) {
        uint8_t *entry = array.entries + i * array.fields->size;
        if (table == RULES_COMMANDS) {
            if (strcasecmp(section, command_sections[i]) == 0)
                return entry;
            continue;
        }
        /* Every other entry begins with its code. */
        rawcode code = 0;
        memcpy(&code, entry, sizeof code);
        if (any_case ? strcasecmp(section, rawcode_name(code).text) == 0 : code == wanted)
            return entry;
    }
    return NULL;
}

/* A key may stand for several fields, as Buttonpos does. */
static setting_result set_key(const field_table *fields, void *entry, const char *key, const char *value,
                              error_message *error)
{
    any_entry changed;
    bool known = false;
    memcpy(&changed, entry, fields->size);
    for (size_t i = 0; i < fields->count; i++) {
        const field *described = &fields->fields[i];
        if (!described->key || strcasecmp(described->key, key) != 0)
            continue;
        known = true;
        if (!notation_set(described, &changed, value, error)) {
            error_prefix(error, "%s", described->key);
            return SETTING_BAD_VALUE;
        }
    }
    if (!known) {
        error_set(error, "unknown field \"%s\"", key);
        return SETTING_UNKNOWN_FIELD;
    }
    memcpy(entry, &changed, fields->size);
    return SETTING_DONE;
}

setting_result rules_set_field(game_rules *rules, const char *section, const char *key, const char *value,
                               error_message *error)
{
    for (int any_case = false; any_case <= true; any_case++) {
        for (rules_table table = 0; table < RULES_TABLE_COUNT; table++) {
            void *entry = find_entry(rules, table, section, any_case);
            if (entry)
                return set_key(array_of(rules, table).fields, entry, key, value, error);
        }
    }
    error_set(error, "nothing is called \"%s\"", section);
    return SETTING_UNKNOWN_SECTION;
}

static button_face plain_face(rawcode code)
{
    button_face face = {0};
    text_copy(face.name, sizeof face.name, rawcode_name(code).text);
    for (size_t i = 0; face.name[i]; i++)
        face.art[i] = text_lower(face.name[i]);
    return face;
}

static unit_type plain_type(rawcode code)
{
    return (unit_type){.code = code,
                       .model = code,
                       .face = plain_face(code),
                       .life = 100,
                       .radius = FIXED(24),
                       .sight = FIXED(900),
                       .footprint = CELLS_PER_TILE,
                       .seats_taken = 1,
                       .weapon = {.targets = TARGETS_GROUND | TARGETS_STRUCTURE, .cooldown_ticks = TICKS_PER_SECOND}};
}

bool rules_add_type(game_rules *rules, rawcode code, rawcode base, error_message *error)
{
    if (code == 0)
        return error_set(error, "a unit type needs a code");
    if (rules_type(rules, code))
        return true;
    if (rules->type_count == UNIT_TYPE_LIMIT)
        return error_set(error, "there are more than %d unit types", UNIT_TYPE_LIMIT);
    const unit_type *original = rules_type(rules, base);
    unit_type type = original ? *original : plain_type(code);
    type.code = code;
    rules->types = memory_grow(rules->types, &rules->type_capacity, rules->type_count + 1, sizeof type);
    rules->types[rules->type_count++] = type;
    return true;
}

static bool add_ability(game_rules *rules, rawcode code, error_message *error)
{
    if (rules->ability_count == ABILITY_LIMIT)
        return error_set(error, "there are more than %d abilities", ABILITY_LIMIT);
    ability_type ability = {.code = code, .face = plain_face(code), .levels = 1, .required_level = 1, .level_skip = 2};
    rules->abilities =
        memory_grow(rules->abilities, &rules->ability_capacity, rules->ability_count + 1, sizeof ability);
    rules->abilities[rules->ability_count++] = ability;
    return true;
}

static bool add_upgrade(game_rules *rules, rawcode code, error_message *error)
{
    if (rules->upgrade_count == UPGRADE_LIMIT)
        return error_set(error, "there are more than %d upgrades", UPGRADE_LIMIT);
    upgrade_type upgrade = {.code = code, .face = plain_face(code), .levels = 1};
    rules->upgrades = memory_grow(rules->upgrades, &rules->upgrade_capacity, rules->upgrade_count + 1, sizeof upgrade);
    rules->upgrades[rules->upgrade_count++] = upgrade;
    return true;
}

static bool open_section(game_rules *rules, rules_table table, const char *section, error_message *error)
{
    rawcode code = 0;
    if (find_entry(rules, table, section, false))
        return true;
    if (table == RULES_COMMANDS)
        return error_set(error, "there is no command \"%s\"", section);
    if (!rawcode_parse(section, &code))
        return error_set(error, "\"%s\" is not a code of four characters", section);
    if (table == RULES_UNITS)
        return rules_add_type(rules, code, 0, error);
    return table == RULES_ABILITIES ? add_ability(rules, code, error) : add_upgrade(rules, code, error);
}

static bool apply_line(game_rules *rules, rules_table table, const profile_entry *line, error_message *error)
{
    if (!open_section(rules, table, line->section, error))
        return false;
    void *entry = find_entry(rules, table, line->section, false);
    return !line->key || set_key(array_of(rules, table).fields, entry, line->key, line->value, error) == SETTING_DONE;
}

static bool apply_profile(game_rules *rules, rules_table table, profile_reader *reader, error_message *error)
{
    profile_entry line;
    profile_step step;
    while ((step = profile_next(reader, &line, error)) == PROFILE_ENTRY)
        if (!apply_line(rules, table, &line, error))
            return error_prefix(error, "%s:%d", line.file, line.line);
    return step == PROFILE_END;
}

bool rules_read_text(game_rules *rules, rules_table table, const char *name, const char *text, error_message *error)
{
    game_rules changed;
    profile_reader reader;
    rules_copy(&changed, rules);
    profile_open_bytes(&reader, name, text, strlen(text));
    bool done = apply_profile(&changed, table, &reader, error);
    profile_close(&reader);
    rules_free(done ? rules : &changed);
    if (done)
        *rules = changed;
    return done;
}

static bool load_file(game_rules *rules, rules_table table, const char *relative, error_message *error)
{
    char path[PATH_SIZE];
    char *text = path_in_data(path, relative, error) ? file_read_text(path, PROFILE_MOST_BYTES, error) : NULL;
    bool done = text && rules_read_text(rules, table, path, text, error);
    free(text);
    return done;
}

bool rules_load(game_rules *rules, error_message *error)
{
    static const struct {
        rules_table table;
        const char *path;
    } files[] = {
        {RULES_UNITS, "rules/units.txt"},         {RULES_UNITS, "rules/heroes.txt"},
        {RULES_UNITS, "rules/buildings.txt"},     {RULES_UNITS, "rules/neutrals.txt"},
        {RULES_ABILITIES, "rules/abilities.txt"}, {RULES_UPGRADES, "rules/upgrades.txt"},
        {RULES_COMMANDS, "rules/commands.txt"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (!load_file(rules, files[i].table, files[i].path, error)) {
            rules_free(rules);
            return false;
        }
    }
    return true;
}
