/* What a reader has to tell the user about a file that it could still use. */
#ifndef CONTENT_WARCRAFT_FORMATS_NOTES_H
#define CONTENT_WARCRAFT_FORMATS_NOTES_H

#include "base/error.h"

/* Zeroed, it drops every line. */
typedef struct {
    void *context;
    void (*print)(void *context, const char *line);
    unsigned complaints;
} reader_notes;

void notes_print(reader_notes *notes, const char *line);
/* About a value that was passed over. After the first twenty, one line says that there are more. */
void notes_complain(reader_notes *notes, const error_message *complaint);

#endif
