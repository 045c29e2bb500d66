#include "os/command_line.h"

#include "base/text.h"
#include "base/utf8.h"
#include "os/file.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 26,
    MOST_OPTIONS = ':', /* getopt_long gives a row's number, or that character or a later one */
    LARGEST_PASSWORD_FILE = 65536
};

static bool take_value(const option *known, void *place, const char *value, error_message *error)
{
    if (known->kind == OPTION_FLAG) {
        *(bool *)place = true;
        return true;
    }
    if (!value || !value[0])
        return error_set(error, "%s needs a value: %s %s", known->name, known->name, known->argument);
    if (known->kind == OPTION_TEXT) {
        *(const char **)place = value;
        return true;
    }
    if (known->kind == OPTION_LIST)
        return text_append(place, OPTION_LIST_SIZE, "%s%s", *(char *)place ? "," : "", value) ||
               error_set(error, "%s takes at most %d bytes in all", known->name, OPTION_LIST_SIZE - 1);
    return text_to_integer(value, known->low, known->high, place) ||
           error_set(error, "%s takes a number from %" PRId64 " to %" PRId64 ", not \"%s\"", known->name, known->low,
                     known->high, value);
}

bool read_option(const option *table, size_t size, void *values, int count, char **arguments, int *at,
                 error_message *error)
{
    assert(size < MOST_OPTIONS);
    struct option known[MOST_OPTIONS] = {0};
    for (size_t i = 0; i < size; i++)
        known[i] = (struct option){table[i].name + strlen("--"), table[i].kind != OPTION_FLAG, NULL, (int)i + 1};
    /* Each call starts afresh at its own word, since the caller may have taken words of another form before it. */
    const char *word = arguments[*at];
    optind = 0;
    int found = text_begins(word, "--") ? getopt_long(count - *at + 1, arguments + *at - 1, "+:", known, NULL) : -1;
    if (found == -1 || (found == '?' && optopt == 0))
        return error_set(error, "unknown option \"%s\"; --help lists them", word);
    const option *row = &table[(found == '?' || found == ':' ? optopt : found) - 1];
    if (found == '?')
        return error_set(error, "%s takes no value", row->name);
    bool lacks_value = found == ':' || (optind > 2 && text_begins(optarg, "--"));
    *at += optind - 1;
    return take_value(row, (char *)values + row->offset, lacks_value ? NULL : optarg, error);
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

bool read_password_file(const char *path, char *password, size_t capacity, error_message *error)
{
    password[0] = '\0';
    if (!path)
        return true;
    char *text = file_read_text(path, LARGEST_PASSWORD_FILE, error);
    if (!text)
        return false;
    text[strcspn(text, "\n")] = '\0';
    bool fits = text_copy(password, capacity, text), readable = utf8_valid(text);
    free(text);
    if (!readable)
        return error_set(error, "%s:1: the password is not UTF-8; save the file as UTF-8", path);
    if (!fits)
        return error_set(error, "%s: the password is longer than %zu bytes", path, capacity - 1);
    return password[0] || error_set(error, "%s: the first line must hold the password, and it is empty", path);
}
