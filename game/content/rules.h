/* All unit types, abilities, upgrades and command buttons of a match: read from text, overlaid, and sent as bytes. */
#ifndef CONTENT_RULES_H
#define CONTENT_RULES_H

#include "base/bytes.h"
#include "base/error.h"
#include "content/ability.h"
#include "content/unit_type.h"

enum {
    UNIT_TYPE_LIMIT = 8192,
    ABILITY_LIMIT = 1024,
    UPGRADE_LIMIT = 32
};

/* Starts zeroed. An entry keeps its index for good, but adding one may move the arrays. */
typedef struct {
    unit_type *types;
    ability_type *abilities;
    upgrade_type *upgrades;
    uint32_t type_count, ability_count, upgrade_count;
    size_t type_capacity, ability_capacity, upgrade_capacity;
    button_face commands[CARD_COMMAND_COUNT];
} game_rules;

void rules_free(game_rules *rules);
/* `copy` must hold nothing. */
void rules_copy(game_rules *copy, const game_rules *rules);

/* Each is NULL for a code that the rules lack. */
const unit_type *rules_type(const game_rules *rules, rawcode code);
const ability_type *rules_ability(const game_rules *rules, rawcode code);
const upgrade_type *rules_upgrade(const game_rules *rules, rawcode code);

/* Its section in profiles and key files, such as "CmdMove". */
const char *rules_command_section(card_command command);

/* Reads the shipped data/rules into zeroed rules. On failure they hold nothing. */
bool rules_load(game_rules *rules, error_message *error);

typedef enum {
    RULES_UNITS,
    RULES_ABILITIES,
    RULES_UPGRADES,
    RULES_COMMANDS,
    RULES_TABLE_COUNT
} rules_table;

/* Adds or changes the entries that a profile's text names. `name` is for errors. On failure nothing changes. */
bool rules_read_text(game_rules *rules, rules_table table, const char *name, const char *text, error_message *error);

/* Makes `code` a copy of the type `base`, or a plain new type if there is no such base. A type that exists stays. */
bool rules_add_type(game_rules *rules, rawcode code, rawcode base, error_message *error);

typedef enum {
    SETTING_DONE,
    SETTING_UNKNOWN_SECTION,
    SETTING_UNKNOWN_FIELD,
    SETTING_BAD_VALUE
} setting_result;

/*
 * Sets one field from its text in a profile or table, under Warcraft III's names: ("hpea", "goldcost", "75") or
 * ("CmdMove", "Hotkey", "M"). Letter case matters only between sections that differ in nothing else. "", "-" and "_"
 * are zero, or the empty list. Unless it is done, nothing changes and `error` has the cause.
 */
setting_result rules_set_field(game_rules *rules, const char *section, const char *key, const char *value,
                               error_message *error);

void rules_write(byte_writer *writer, const game_rules *rules);
/* Into zeroed rules. On failure the reader has failed and they hold nothing. */
bool rules_read(byte_reader *reader, game_rules *rules);

#endif
