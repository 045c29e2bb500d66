/* The format of war3map.w3u, war3map.w3b and their like: the types that a map changes or adds. */
#ifndef CONTENT_WARCRAFT_FORMATS_OBJECT_DATA_H
#define CONTENT_WARCRAFT_FORMATS_OBJECT_DATA_H

#include "base/bytes.h"
#include "base/error.h"
#include "base/rawcode.h"

typedef struct {
    void *context;
    /* A changed type is its own base. Returning false ends the reading. */
    bool (*begin_type)(void *context, rawcode code, rawcode base, error_message *error);
    /* For the type last begun. A number comes as text too, and a text as the file has it. */
    void (*set_field)(void *context, rawcode id, const char *text);
} object_sink;

bool object_data_read(object_sink sink, byte_reader reader, error_message *error);

#endif
