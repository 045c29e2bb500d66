#include "server/command_line.h"

#include "base/text.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 24,
    LARGEST_PASSWORD_FILE = 65536
};

static bool take_value(const option *known, void *place, const char *value, error_message *error)
{
    if (!value || !value[0])
        return error_set(error, "%s needs a value: %s %s", known->name, known->name, known->argument);
    if (known->kind == OPTION_TEXT) {
        *(const char **)place = value;
        return true;
    }
    return text_to_integer(value, known->low, known->high, place) ||
           error_set(error, "%s takes a number from %" PRId64 " to %" PRId64 ", not \"%s\"", known->name, known->low,
                     known->high, value);
}

bool read_option(const option *table, size_t size, void *values, int count, char **arguments, int *at,
                 error_message *error)
{
    const char *word = arguments[(*at)++];
    size_t length = strcspn(word, "=");
    for (const option *known = table; known < table + size; known++) {
        if (strlen(known->name) != length || strncmp(known->name, word, length) != 0)
            continue;
        void *place = (char *)values + known->offset;
        if (known->kind == OPTION_FLAG) {
            *(bool *)place = true;
            return !word[length] || error_set(error, "%s takes no value", known->name);
        }
        if (word[length])
            return take_value(known, place, word + length + 1, error);
        bool follows = *at < count && !text_begins(arguments[*at], "--");
        return take_value(known, place, follows ? arguments[(*at)++] : NULL, error);
    }
    return error_set(error, "unknown option \"%s\"; --help lists them", word);
}

void print_option(const char *name, const char *argument, const char *summary)
{
    printf("  %s %-*s%s\n", name, HELP_COLUMN - (int)strlen(name), argument, summary);
}

void print_options(const option *table, size_t size)
{
    for (size_t i = 0; i < size; i++)
        print_option(table[i].name, table[i].argument, table[i].summary);
}

bool read_password_file(const char *path, char password[PASSWORD_SIZE], error_message *error)
{
    password[0] = '\0';
    if (!path)
        return true;
    char *text = file_read_text(path, LARGEST_PASSWORD_FILE, error);
    if (!text)
        return false;
    text[strcspn(text, "\n")] = '\0';
    bool fits = text_copy(password, PASSWORD_SIZE, text);
    free(text);
    if (!fits)
        return error_set(error, "%s: the password is longer than %d bytes", path, PASSWORD_SIZE - 1);
    return password[0] || error_set(error, "%s: the first line must hold the password, and it is empty", path);
}
