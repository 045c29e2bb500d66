#include "content/warcraft/formats/string_table.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "base/text.h"
#include "base/utf8.h"
#include "content/warcraft/formats/markup.h"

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
static const char *take_body(char **rest, int *lines)
{
    char *body = *rest;
    char *end = body[0] == '}' ? body : strstr(body, "\n}");
    *rest = end ? end + 1 : NULL;
    for (const char *at = body; end && at <= end; at++)
        *lines += *at == '\n';
    if (end)
        *end = '\0';
    return body;
}

bool string_table_read(string_table *table, const void *data, size_t size, reader_notes *notes, error_message *error)
{
    *table = (string_table){.text = utf8_from_file(data, size, error), .notes = notes};
    numbered_string pending = {0};
    bool headed = false;
    int lines = 0;
    for (char *rest = table->text, *line; (line = strsep(&rest, "\n"));) {
        lines++;
        line = text_trim(line);
        if (text_begins(line, HEADING)) {
            pending.number = number_in(line + strlen(HEADING));
            headed = true;
        } else if (headed && line[0] == '{' && rest) {
            pending.line = lines + 1;
            pending.text = take_body(&rest, &lines);
            table->strings = memory_grow(table->strings, &table->capacity, table->count + 1, sizeof pending);
            table->strings[table->count++] = pending;
            headed = false;
        }
    }
    if (table->count)
        qsort(table->strings, table->count, sizeof pending, compare_strings);
    return table->text != NULL;
}

void string_table_free(string_table *table)
{
    free(table->text);
    free(table->strings);
    *table = (string_table){0};
}

static numbered_string find_string(const string_table *table, uint32_t number)
{
    size_t index = SORTED_FIRST_FROM(numbered_string, number, table->strings, table->count, number);
    bool found = index < table->count && table->strings[index].number == number;
    return found ? table->strings[index] : (numbered_string){.text = ""};
}

static void replace_other_bytes(char *text)
{
    for (size_t size = 0; *text; text += size ? size : 1) {
        size = utf8_decode(text, &(uint32_t){0});
        if (!size)
            *text = '?';
    }
}

void string_table_resolve(const string_table *table, const char *raw, const char *place, char *text, size_t capacity)
{
    /* Leaves room for a colour code on every letter, and bounds the work that one long string can cause. */
    enum {
        LONGEST_RAW = 4096
    };
    char marked[LONGEST_RAW];
    numbered_string found = {0};
    if (text_begins(raw, REFERENCE)) {
        found = find_string(table, number_in(raw + strlen(REFERENCE)));
        text_format(marked, sizeof marked, "%.*s", LONGEST_RAW, found.text);
    } else {
        char *with_plain_line_ends = utf8_from_file(raw, strlen(raw), NULL);
        text_copy(marked, sizeof marked, with_plain_line_ends ? with_plain_line_ends : raw);
        free(with_plain_line_ends);
    }
    error_message complaint;
    if (!utf8_require(marked, &complaint)) {
        if (found.line)
            error_prefix(&complaint, STRINGS_MEMBER ":%d", found.line);
        else
            error_prefix(&complaint, "%s", place);
        notes_complain(table->notes, &complaint);
        replace_other_bytes(marked);
    }
    markup_strip(text, capacity, text_trim(marked));
}
