/* Reads Warcraft III's profile syntax: [section] headings over key=value lines, with // and ; comments. */
#ifndef CONTENT_PROFILE_H
#define CONTENT_PROFILE_H

#include "base/error.h"

#include <stddef.h>

enum {
    PROFILE_MOST_BYTES = 16 << 20
};

/* The texts are trimmed, keep their letter case, and last as long as the reader. */
typedef struct {
    const char *section;
    /* Both are NULL for the heading itself. A value that is one quoted text has lost its quotes. */
    const char *key, *value;
    const char *file;
    int line;
} profile_entry;

typedef enum {
    PROFILE_END,
    PROFILE_ENTRY,
    /* The error has file, line and cause. Reading may go on. */
    PROFILE_BAD_LINE
} profile_step;

typedef struct {
    char *text, *rest, *file;
    const char *section;
    int line;
    /* Why there is no text. */
    error_message refusal;
} profile_reader;

/* The name is for errors. A file in UTF-16 reads as one bad line. Pass a value that is used to utf8_require. */
void profile_open_bytes(profile_reader *reader, const char *name, const void *data, size_t size);
profile_step profile_next(profile_reader *reader, profile_entry *entry, error_message *error);
void profile_close(profile_reader *reader);

#endif
