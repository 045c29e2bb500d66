/* war3map.wts: the texts that a map's other members refer to as TRIGSTR_n. */
#ifndef CONTENT_WARCRAFT_FORMATS_STRING_TABLE_H
#define CONTENT_WARCRAFT_FORMATS_STRING_TABLE_H

#include "content/warcraft/formats/notes.h"

#include <stddef.h>
#include <stdint.h>

#define STRINGS_MEMBER "war3map.wts"

typedef struct {
    uint32_t number;
    int line;
    const char *text;
} numbered_string;

typedef struct {
    char *text;
    /* In order of number. */
    numbered_string *strings;
    size_t count, capacity;
    reader_notes *notes;
} string_table;

/* It passes over whatever it does not understand, as the game does, and fails only for UTF-16. */
bool string_table_read(string_table *table, const void *data, size_t size, reader_notes *notes, error_message *error);
void string_table_free(string_table *table);
/*
 * A text from that place in another member as plain UTF-8: looked up if it is a reference, without colour codes, and
 * cut to fit. Other bytes become question marks, with a note.
 */
void string_table_resolve(const string_table *table, const char *raw, const char *place, char *text, size_t capacity);

#endif
