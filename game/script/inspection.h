/* Describes a map, or a folder of unit tables, in one line of JSON. */
#ifndef SCRIPT_INSPECTION_H
#define SCRIPT_INSPECTION_H

#include "base/error.h"

enum {
    INSPECTION_SIZE = 1024
};

/* It takes whatever map_load does. The line has no line end. */
bool inspect_path(const char *path, char json[INSPECTION_SIZE], error_message *error);

#endif
