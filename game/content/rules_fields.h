/* The tables of the rules, and their fields: each one's tag in bytes, key in text, and bounds. */
#ifndef RULES_FIELDS_H
#define RULES_FIELDS_H

#include "content/fields.h"
#include "content/rules.h"

/* One table of the rules, whatever it holds. */
typedef struct {
    /* A plural, for messages and for the list of rule files. */
    const char *name;
    const field_table *fields;
    uint32_t limit;
    uint8_t *entries;
    uint32_t count;
} entry_array;

entry_array rules_array(const game_rules *rules, rules_table table);
/* For any table but the commands, which are always the same. The rules take the entries in place of the old. */
void rules_set_array(game_rules *rules, rules_table table, void *entries, uint32_t count);

#endif
