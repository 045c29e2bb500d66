/* The fields of the rules: each one's tag in bytes, key in text, and bounds. */
#ifndef CONTENT_RULES_FIELDS_H
#define CONTENT_RULES_FIELDS_H

#include "content/fields.h"

extern const field_table unit_type_fields, ability_type_fields, upgrade_type_fields, command_fields;

#endif
