/* The fields of a unit type that Warcraft III's data may set, under their names in tables and in maps. */
#ifndef CONTENT_WARCRAFT_UNITS_TYPE_FIELDS_H
#define CONTENT_WARCRAFT_UNITS_TYPE_FIELDS_H

#include "base/rawcode.h"

/* Only those that need more than passing on have a name here. */
typedef enum {
    TYPE_FIELD_NAME,
    TYPE_FIELD_TOOLTIP,
    TYPE_FIELD_ART,
    TYPE_FIELD_PRIMARY,
    TYPE_FIELD_BUILDING,
    TYPE_FIELD_BUILDS,
    TYPE_FIELD_TRAINS,
    TYPE_FIELD_ABILITIES,
    TYPE_FIELD_HERO_ABILITIES,
    TYPE_FIELD_ACQUIRE,
    TYPE_FIELD_LIFE,
    TYPE_FIELD_GOLD,
    TYPE_FIELD_LUMBER,
    TYPE_FIELD_SPEED,
    TYPE_FIELD_WEAPONS,
    TYPE_FIELD_TARGETS,
    TYPE_FIELD_BUTTON_PLACE,
    /* The rules have no field of their own for these three. */
    TYPE_FIELD_BUTTON_COLUMN,
    TYPE_FIELD_BUTTON_ROW,
    TYPE_FIELD_SECOND_TARGETS,
    TYPE_FIELD_COUNT = 50
} type_field;

/* Its name in tables, which is its name in the rules. */
const char *type_field_key(type_field field);
/* Each gives TYPE_FIELD_COUNT for a field that Muster does not take. */
type_field type_field_by_key(const char *key);
type_field type_field_by_id(rawcode id);

#endif
