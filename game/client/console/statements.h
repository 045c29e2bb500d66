/* Cuts a config file or a typed line into statements, knowing which commands take the rest of their line as typed. */
#ifndef CLIENT_CONSOLE_STATEMENTS_H
#define CLIENT_CONSOLE_STATEMENTS_H

#include "client/console/settings.h"

#include <muster/binds.h>

typedef struct {
    const client_settings *settings;
    const char *text;
    size_t at, line_end;

    /* The current statement: its line from 1, and where it stands in the text. */
    uint32_t line;
    size_t start, end;
    /* If this is set, the statement is that command with the text from `rest` to `end`. */
    const lent_command *takes_line;
    size_t rest;
    muster_statement statement;
} statement_reader;

/* The text has "\n" line ends, and must outlast the reader. A setting's name alone is read as `set NAME` (K1). */
void statements_begin(statement_reader *reader, const client_settings *settings, const char *text);
bool statements_next(statement_reader *reader);
/* Whether the current statement is well formed and has this first word. */
bool statement_is(const statement_reader *reader, const char *command);
/* The same for any of a list that ends in NULL. */
bool statement_is_any(const statement_reader *reader, const char *const *commands);

#endif
