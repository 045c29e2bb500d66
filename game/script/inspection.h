/* Describes a map, or a folder of unit tables, in one line of JSON. */
#ifndef SCRIPT_INSPECTION_H
#define SCRIPT_INSPECTION_H

#include "base/system_access.h"
#include "content/warcraft/formats/notes.h"

enum {
    INSPECTION_SIZE = 1024
};

/* It takes whatever map_load does. The line has no line end. */
bool inspect_path(const system_access *system, const char *path, reader_notes notes, char json[INSPECTION_SIZE],
                  error_message *error);

#endif
