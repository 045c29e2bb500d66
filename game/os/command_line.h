/* Reads a program's options by a table, which also gives its help. */
#ifndef OS_COMMAND_LINE_H
#define OS_COMMAND_LINE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    EXIT_CANNOT_START = 2,
    OPTION_LIST_SIZE = 8192
};

typedef enum {
    OPTION_FLAG,  /* bool */
    OPTION_TEXT,  /* const char * */
    OPTION_LIST,  /* char[OPTION_LIST_SIZE], in which commas join the values of a repeated option */
    OPTION_NUMBER /* int64_t */
} option_kind;

typedef struct {
    const char *name, *argument, *summary;
    option_kind kind;
    size_t offset;
    int64_t low, high;
} option;

#define FLAG_OPTION(name, type, member, summary)                                                                       \
    {                                                                                                                  \
        name, "", summary, OPTION_FLAG, offsetof(type, member), 0, 0                                                   \
    }
#define TEXT_OPTION(name, argument, type, member, summary)                                                             \
    {                                                                                                                  \
        name, argument, summary, OPTION_TEXT, offsetof(type, member), 0, 0                                             \
    }
#define LIST_OPTION(name, argument, type, member, summary)                                                             \
    {                                                                                                                  \
        name, argument, summary, OPTION_LIST, offsetof(type, member), 0, 0                                             \
    }
#define NUMBER_OPTION(name, argument, type, member, low, high, summary)                                                \
    {                                                                                                                  \
        name, argument, summary, OPTION_NUMBER, offsetof(type, member), low, high                                      \
    }

/* Reads "--name", "--name VALUE" or "--name=VALUE" at `*at` into the struct `values`, and moves past it. */
bool read_option(const option *table, size_t size, void *values, int count, char **arguments, int *at,
                 error_message *error);
void print_options(const option *table, size_t size);
void print_option(const char *name, const char *argument, const char *summary);

/* The file's first line. With no path it is "", which stands for no password. */
bool read_password_file(const char *path, char *password, size_t capacity, error_message *error);

#endif
