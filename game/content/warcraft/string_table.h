/* war3map.wts: the texts that a map's other members refer to as TRIGSTR_n. */
#ifndef CONTENT_WARCRAFT_STRING_TABLE_H
#define CONTENT_WARCRAFT_STRING_TABLE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t number;
    const char *text;
} numbered_string;

typedef struct {
    char *text;
    /* In order of number. */
    numbered_string *strings;
    size_t count, capacity;
} string_table;

/* It passes over whatever it does not understand, as the game does. */
void string_table_read(string_table *table, const void *data, size_t size);
void string_table_free(string_table *table);
/* A text from another member as plain UTF-8: looked up if it is a reference, without colour codes, and cut to fit. */
void string_table_resolve(const string_table *table, const char *raw, char *text, size_t capacity);

#endif
