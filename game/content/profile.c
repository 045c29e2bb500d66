#include "content/profile.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

void profile_open_bytes(profile_reader *reader, const char *name, const void *data, size_t size)
{
    *reader = (profile_reader){.file = text_duplicate(name)};
    reader->text = reader->rest = utf8_from_file(data, size, &reader->refusal);
}

void profile_close(profile_reader *reader)
{
    free(reader->text);
    free(reader->file);
    *reader = (profile_reader){0};
}

/* A comment after a value needs white space before it, so that a value may hold an address or a path. */
static char *without_comment(char *line)
{
    bool quoted = false;
    for (char *at = line; *at; at++) {
        quoted ^= *at == '"';
        if (!quoted && at[0] == '/' && at[1] == '/' && (at == line || strchr(" \t]", at[-1]))) {
            *at = '\0';
            break;
        }
    }
    line = text_trim(line);
    if (line[0] == ';')
        line[0] = '\0';
    return line;
}

static char *without_quotes(char *value)
{
    char *closing = value[0] == '"' ? strchr(value + 1, '"') : NULL;
    if (!closing || closing[1])
        return value;
    *closing = '\0';
    return value + 1;
}

static bool read_heading(profile_reader *reader, char *line, error_message *error)
{
    /* The keys under a broken heading must not fall into the section before it. */
    reader->section = NULL;
    char *closing = strchr(line, ']');
    if (!closing)
        return error_set(error, "the heading \"%.40s\" lacks its ]", line);
    *closing = '\0';
    const char *section = text_trim(line + 1);
    if (!section[0])
        return error_set(error, "the heading is empty");
    reader->section = section;
    return true;
}

static bool read_pair(const profile_reader *reader, char *line, profile_entry *entry, error_message *error)
{
    char *sign = strchr(line, '=');
    if (!sign || sign == line)
        return error_set(error, "expected key=value or [section], but found \"%.40s\"", line);
    *sign = '\0';
    entry->key = text_trim(line);
    entry->value = without_quotes(text_trim(sign + 1));
    return reader->section || error_set(error, "\"%.40s\" is not under a [section]", entry->key);
}

profile_step profile_next(profile_reader *reader, profile_entry *entry, error_message *error)
{
    if (!reader->text && reader->line++ == 0) {
        error_set(error, "%s: %s", reader->file, reader->refusal.text);
        return PROFILE_BAD_LINE;
    }
    for (char *line; (line = strsep(&reader->rest, "\n"));) {
        reader->line++;
        line = without_comment(line);
        if (!line[0])
            continue;
        *entry = (profile_entry){.file = reader->file, .line = reader->line};
        if (line[0] == '[' ? read_heading(reader, line, error) : read_pair(reader, line, entry, error)) {
            entry->section = reader->section;
            return PROFILE_ENTRY;
        }
        error_prefix(error, "%s:%d", reader->file, reader->line);
        return PROFILE_BAD_LINE;
    }
    return PROFILE_END;
}
