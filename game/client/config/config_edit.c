#include "client/config/config_edit.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *file;
    /* The file as statements are read from it, with every byte in its place. */
    char *text;
    size_t copied;
    byte_writer *edited;
} rewriting;

static char *readable_copy(byte_reader file)
{
    char *text = text_of_bytes(file.data, file.size);
    for (size_t at = 0; at < file.size; at++) {
        if ((at == 0 || text[at - 1] == '\n') && text_begins(text + at, UTF8_MARK))
            memset(text + at, ' ', strlen(UTF8_MARK));
        else if (text[at] == '\r')
            text[at] = text[at + 1] == '\n' ? ' ' : '\n';
        else if (!text[at])
            text[at] = '\xff';
    }
    return text;
}

/* A new line ends as the first one does. */
static const char *line_end_of(const rewriting *work)
{
    size_t at = strcspn(work->text, "\n");
    if (work->text[at] && work->file[at] == '\r')
        return "\r";
    return work->text[at] && at > 0 && work->file[at - 1] == '\r' ? "\r\n" : "\n";
}

static bool is_at_line_start(const byte_writer *edited)
{
    if (edited->size == strlen(UTF8_MARK) && memcmp(edited->data, UTF8_MARK, edited->size) == 0)
        return true;
    return !edited->size || edited->data[edited->size - 1] == '\n' || edited->data[edited->size - 1] == '\r';
}

bool config_statement_makes_input(const statement_reader *reader)
{
    static const char *const commands[] = {"key", "keydown", "keyrepeat", "click", "drag", "press", NULL};
    return statement_is_any(reader, commands);
}

/* Where the last statement that could decide anything at all ends, or 0. A change must come after it. */
static size_t end_of_sweeping_statements(const client_settings *settings, const char *text)
{
    static const char *const commands[] = {"exec", "unbindall", "resetkeys", "toggle", "togglefullscreen", NULL};
    size_t end = 0;
    statement_reader reader;
    for (statements_begin(&reader, settings, text); statements_next(&reader);)
        if (statement_is_any(&reader, commands) || config_statement_makes_input(&reader))
            end = reader.end;
    return end;
}

static void write_statement(byte_writer *edited, const preference *change)
{
    write_bytes(edited, change->statement, strlen(change->statement));
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

/* Takes the statement's separator with it, and its line too if nothing else stood there. */
static void drop_statement(rewriting *work)
{
    byte_writer *edited = work->edited;
    const char *next = work->text + work->copied;
    next += strspn(next, " \t;");
    if (*next == '\n' || !*next) {
        while (edited->size &&
               (is_blank((char)edited->data[edited->size - 1]) || edited->data[edited->size - 1] == ';'))
            edited->size--;
        if (*next && is_at_line_start(edited))
            next++;
        else if (*next && work->file[next - work->text - 1] == '\r')
            next--;
    }
    work->copied = (size_t)(next - work->text);
}

static void replace_statement(rewriting *work, const statement_reader *reader, const preference *replacement)
{
    size_t end = reader->end;
    while (end > reader->start && is_blank(work->text[end - 1]))
        end--;
    assert(work->copied <= reader->start && reader->start <= end);
    write_bytes(work->edited, work->file + work->copied, reader->start - work->copied);
    work->copied = end;
    if (replacement)
        write_statement(work->edited, replacement);
    else
        drop_statement(work);
}

static void append_statement(byte_writer *edited, const preference *change, const char *line_end)
{
    if (!is_at_line_start(edited))
        write_bytes(edited, line_end, strlen(line_end));
    write_statement(edited, change);
    write_bytes(edited, line_end, strlen(line_end));
}

/* `unbind KEY` takes ANY+KEY with it. */
static bool is_implied(const preference_list *changes, const preference *change)
{
    static const char undoes_any[] = "unbind ANY+";
    char subject[SUBJECT_SIZE];
    if (!text_begins(change->statement, undoes_any))
        return false;
    text_format(subject, sizeof subject, "bind %s", change->statement + strlen(undoes_any));
    const preference *plain = preferences_find(changes, subject);
    return plain && text_begins(plain->statement, "unbind ");
}

void config_edit(const client_settings *settings, byte_reader file, const preference_list *changes,
                 const preference_list *profile, byte_writer *edited)
{
    char *text = readable_copy(file);
    size_t settled_from = end_of_sweeping_statements(settings, text);
    bool *owed = memory_allocate(changes->count + 1, sizeof *owed);
    for (size_t i = 0; i < changes->count; i++)
        owed[i] = settled_from || !preferences_imply(profile, &changes->items[i]);

    rewriting work = {.file = file.data, .text = text, .edited = edited};
    statement_reader reader;
    for (statements_begin(&reader, settings, text); statements_next(&reader);) {
        char subject[SUBJECT_SIZE];
        const preference *change = preferences_subject_of(&reader, subject) ? preferences_find(changes, subject) : NULL;
        if (!change || reader.start < work.copied)
            continue;
        bool *still_owed = &owed[change - changes->items];
        bool here = *still_owed && reader.start >= settled_from;
        replace_statement(&work, &reader, here ? change : NULL);
        *still_owed &= !here;
    }
    if (work.copied < file.size)
        write_bytes(edited, file.data + work.copied, file.size - work.copied);
    for (size_t i = 0; i < changes->count; i++)
        if (owed[i] && !is_implied(changes, &changes->items[i]))
            append_statement(edited, &changes->items[i], line_end_of(&work));
    free(owed);
    free(text);
}
