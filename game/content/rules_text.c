#include "content/rules_text.h"

#include "base/text.h"
#include "base/utf8.h"
#include "content/notation.h"
#include "content/profile.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    USUAL_GESTURE_TICKS = 6
};

typedef union {
    unit_type type;
    ability_type ability;
    upgrade_type upgrade;
    button_face command;
    buff_type buff;
    faction_type faction;
    item_type item;
    ability_behaviour behaviour;
} any_entry;

static void *find_entry(game_rules *rules, rules_table table, const char *section, bool any_case)
{
    entry_array array = rules_array(rules, table);
    rawcode wanted = rawcode_of(section);
    for (uint32_t i = 0; i < array.count; i++) {
        uint8_t *entry = array.entries + i * array.fields->size;
        if (table == RULES_COMMANDS || table == RULES_BEHAVIOURS) {
            const char *name =
                table == RULES_COMMANDS ? rules_command_section((card_command)i) : rules->behaviours[i].name;
            if (strcasecmp(section, name) == 0)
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

static bool set_look(const look_list *looks, field described, void *entry, const char *value, error_message *error)
{
    notation_word words[LOOK_LIMIT] = {0};
    for (int32_t number = 1; number < LOOK_LIMIT && looks->names[number].text[0]; number++)
        words[number - 1] = (notation_word){looks->names[number].text, number};
    described.notation = &(value_notation){.kind = NOTATION_WORD, .words = words};
    return notation_set(&described, entry, value, error);
}

static bool set_value(game_rules *rules, const field *described, any_entry *entry, const char *value,
                      error_message *error)
{
    if (described->notation->kind == NOTATION_LOOK)
        return set_look(&rules->looks[described->notation->scale], *described, entry, value, error);
    if (described->notation->kind != NOTATION_BEHAVIOUR)
        return notation_set(described, entry, value, error);
    const ability_behaviour *behaviour = find_entry(rules, RULES_BEHAVIOURS, value, true);
    if (!behaviour)
        return error_set(error, "there is no behaviour \"%s\"", value);
    entry->ability.behaviour = *behaviour;
    return true;
}

/* A key may stand for several fields, as Buttonpos does. */
static setting_result set_key(game_rules *rules, rules_table table, void *entry, const char *key, const char *value,
                              error_message *error)
{
    const field_table *fields = rules_array(rules, table).fields;
    any_entry changed;
    bool known = false;
    memcpy(&changed, entry, fields->size);
    for (size_t i = 0; i < fields->count; i++) {
        const field *described = &fields->fields[i];
        if (!described->key || strcasecmp(described->key, key) != 0)
            continue;
        known = true;
        if (!set_value(rules, described, &changed, value, error)) {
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
        for (rules_table table = 0; table <= RULES_COMMANDS; table++) {
            void *entry = find_entry(rules, table, section, any_case);
            if (entry)
                return set_key(rules, table, entry, key, value, error);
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

static any_entry plain_entry(rules_table table, rawcode code)
{
    button_face face = plain_face(code);
    switch (table) {
    case RULES_UNITS:
        return (any_entry){
            .type = {.code = code,
                     .model = code,
                     .face = face,
                     .life = 100,
                     .radius = FIXED(24),
                     .sight = FIXED(900),
                     .footprint = CELLS_PER_TILE,
                     .seats_taken = 1,
                     .weapon = {.targets = TARGETS_GROUND | TARGETS_STRUCTURE, .cooldown_ticks = TICKS_PER_SECOND}}};
    case RULES_ABILITIES:
        return (any_entry){.ability = {.code = code, .face = face, .levels = 1, .required_level = 1, .level_skip = 2}};
    case RULES_UPGRADES:
        return (any_entry){.upgrade = {.code = code, .face = face, .levels = 1}};
    case RULES_ITEMS:
        return (any_entry){.item = {.code = code, .model = code, .face = face}};
    case RULES_BUFFS:
        return (any_entry){.buff = {.code = code, .face = face}};
    default:
        return (any_entry){.faction = {.code = code, .face = face}};
    }
}

static bool add_entry(game_rules *rules, rules_table table, const any_entry *entry, error_message *error)
{
    entry_array array = rules_array(rules, table);
    if (array.count == array.limit)
        return error_set(error, "there are more than %u %s", array.limit, array.name);
    size_t *capacity = &rules->capacities[table], size = array.fields->size;
    *capacity = *capacity ? *capacity : array.count;
    uint8_t *entries = memory_grow(array.entries, capacity, array.count + 1, size);
    memcpy(entries + array.count * size, entry, size);
    rules_set_array(rules, table, entries, array.count + 1);
    return true;
}

bool rules_add_type(game_rules *rules, rawcode code, rawcode base, error_message *error)
{
    if (code == 0)
        return error_set(error, "a unit type needs a code");
    const unit_type *original = rules_type(rules, base);
    any_entry entry = original ? (any_entry){.type = *original} : plain_entry(RULES_UNITS, code);
    entry.type.code = code;
    return rules_type(rules, code) || add_entry(rules, RULES_UNITS, &entry, error);
}

static bool open_section(game_rules *rules, rules_table table, const char *section, error_message *error)
{
    if (find_entry(rules, table, section, false))
        return true;
    if (table == RULES_COMMANDS)
        return error_set(error, "there is no command \"%s\"", section);
    any_entry entry = {.behaviour = {.gesture_ticks = USUAL_GESTURE_TICKS, .hero_percent = 100}};
    rawcode code = 0;
    if (table == RULES_BEHAVIOURS) {
        if (!utf8_require(section, error) || !text_copy(entry.behaviour.name, BEHAVIOUR_NAME_SIZE, section))
            return error_set(error, "a behaviour's name is text of up to %d bytes", BEHAVIOUR_NAME_SIZE - 1);
    } else if (rawcode_parse(section, &code)) {
        entry = plain_entry(table, code);
    } else {
        return error_set(error, "\"%s\" is not a code of four characters", section);
    }
    return add_entry(rules, table, &entry, error);
}

static bool apply_line(game_rules *rules, rules_table table, const profile_entry *line, error_message *error)
{
    if (!open_section(rules, table, line->section, error))
        return false;
    void *entry = find_entry(rules, table, line->section, false);
    return !line->key || set_key(rules, table, entry, line->key, line->value, error) == SETTING_DONE;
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
