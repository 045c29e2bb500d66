/* war3map.w3u and war3mapSkin.w3u: the unit types that a map changes or adds. */
#ifndef CONTENT_WARCRAFT_UNITS_UNIT_OBJECTS_H
#define CONTENT_WARCRAFT_UNITS_UNIT_OBJECTS_H

#include "content/warcraft/formats/string_table.h"
#include "content/warcraft/units/type_drafts.h"

/* `member` is the place to name in notes. A changed type is its own base. */
bool unit_objects_read(type_drafts *drafts, byte_reader reader, const char *member, const string_table *strings,
                       error_message *error);

#endif
