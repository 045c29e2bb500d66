#include "client/console/statements.h"

#include "base/text.h"

#include <string.h>

void statements_begin(statement_reader *reader, const client_settings *settings, const char *text)
{
    reader->settings = settings;
    reader->text = text;
    reader->at = 0;
    reader->line_end = strcspn(text, "\n");
    reader->line = 1;
}

static bool read_whole_line(statement_reader *reader)
{
    const char *start = reader->text + reader->at;
    for (size_t i = 0; i < reader->settings->services->command_count; i++) {
        const lent_command *command = &reader->settings->services->commands[i];
        size_t length = strlen(command->name);
        if (!(command->flags & COMMAND_TAKES_LINE) || !text_begins(start, command->name) ||
            !strchr(" \t\r\n", start[length]))
            continue;
        reader->takes_line = command;
        reader->start = reader->at;
        reader->rest = reader->at + length + strspn(start + length, " \t\r");
        reader->at = reader->end = reader->line_end;
        return true;
    }
    return false;
}

static void spell_out_set(const client_settings *settings, muster_statement *statement)
{
    if (statement->error || statement->count == MUSTER_MAX_WORDS ||
        !settings_value(settings, statement->words[0]).text[0])
        return;
    for (size_t i = statement->count++; i > 0; i--)
        statement->words[i] = statement->words[i - 1];
    statement->words[0] = "set";
}

static bool read_words(statement_reader *reader)
{
    muster_script script = {.text = reader->text + reader->at, .size = reader->line_end - reader->at};
    if (!muster_script_next(&script, &reader->statement))
        return false;
    spell_out_set(reader->settings, &reader->statement);
    reader->takes_line = NULL;
    reader->start = reader->at + reader->statement.start;
    reader->end = reader->at + reader->statement.end;
    reader->at += script.at;
    return true;
}

bool statements_next(statement_reader *reader)
{
    for (;;) {
        reader->at += strspn(reader->text + reader->at, " \t\r;");
        if (read_whole_line(reader) || read_words(reader))
            return true;
        if (!reader->text[reader->line_end])
            return false;
        reader->at = reader->line_end + 1;
        reader->line_end = reader->at + strcspn(reader->text + reader->at, "\n");
        reader->line++;
    }
}

bool statement_is(const statement_reader *reader, const char *command)
{
    const muster_statement *statement = &reader->statement;
    return !reader->takes_line && !statement->error && statement->count &&
           strcasecmp(statement->words[0], command) == 0;
}

bool statement_is_any(const statement_reader *reader, const char *const *commands)
{
    while (*commands && !statement_is(reader, *commands))
        commands++;
    return *commands != NULL;
}
