/* Sets the rules from text: our own profiles, and the tables and key files that overlay them. */
#ifndef RULES_TEXT_H
#define RULES_TEXT_H

#include "content/rules_fields.h"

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

#endif
