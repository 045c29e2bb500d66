#include "content/warcraft/string_table.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "base/text.h"
#include "base/utf8.h"
#include "content/warcraft/markup.h"

#include <stdlib.h>
#include <string.h>

#define HEADING "STRING"
#define REFERENCE "TRIGSTR_"

/* Of two with one number, the earlier in the file counts. */
static int compare_strings(const void *first, const void *second)
{
    const numbered_string *a = first, *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return (a->text > b->text) - (a->text < b->text);
}

static uint32_t number_in(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 10);
}

/* Everything up to a line that begins with the closing brace. */
static const char *take_body(char **rest)
{
    char *body = *rest;
    char *end = body[0] == '}' ? body : strstr(body, "\n}");
    *rest = end ? end + 1 : NULL;
    if (end)
        *end = '\0';
    return body;
}

void string_table_read(string_table *table, const void *data, size_t size)
{
    *table = (string_table){.text = utf8_from_file(data, size, NULL)};
    numbered_string pending = {0};
    bool headed = false;
    for (char *rest = table->text, *line; (line = strsep(&rest, "\n"));) {
        line = text_trim(line);
        if (text_begins(line, HEADING)) {
            pending.number = number_in(line + strlen(HEADING));
            headed = true;
        } else if (headed && line[0] == '{' && rest) {
            pending.text = take_body(&rest);
            table->strings = memory_grow(table->strings, &table->capacity, table->count + 1, sizeof pending);
            table->strings[table->count++] = pending;
            headed = false;
        }
    }
    if (table->count)
        qsort(table->strings, table->count, sizeof pending, compare_strings);
}

void string_table_free(string_table *table)
{
    free(table->text);
    free(table->strings);
    *table = (string_table){0};
}

static const char *find_string(const string_table *table, uint32_t number)
{
    size_t index = SORTED_FIRST_FROM(numbered_string, number, table->strings, table->count, number);
    return index < table->count && table->strings[index].number == number ? table->strings[index].text : "";
}

void string_table_resolve(const string_table *table, const char *raw, char *text, size_t capacity)
{
    /* Leaves room for a colour code on every letter, and bounds the work that one long string can cause. */
    enum {
        LONGEST_RAW = 4096
    };
    char marked[LONGEST_RAW];
    if (text_begins(raw, REFERENCE)) {
        const char *found = find_string(table, number_in(raw + strlen(REFERENCE)));
        text_format(marked, sizeof marked, "%.*s", LONGEST_RAW, found);
    } else {
        char *converted = utf8_from_file(raw, strlen(raw), NULL);
        text_copy(marked, sizeof marked, converted ? converted : raw);
        free(converted);
    }
    markup_strip(text, capacity, text_trim(marked));
}
