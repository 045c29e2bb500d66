#include "client/config/preferences.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Every character of a bind's text may need its backslash. */
    WRITTEN_SIZE = SUBJECT_SIZE + 2 * MUSTER_COMMAND_SIZE + 4
};

void preferences_free(preference_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].statement);
    free(list->items);
    *list = (preference_list){0};
}

const preference *preferences_find(const preference_list *list, const char *subject)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcasecmp(list->items[i].subject, subject) == 0)
            return &list->items[i];
    return NULL;
}

static void append(preference_list *list, const char *subject, const char *statement)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    preference *added = &list->items[list->count++];
    text_copy(added->subject, SUBJECT_SIZE, subject);
    added->statement = text_duplicate(statement);
}

void preferences_put(preference_list *list, const char *subject, const char *statement)
{
    const preference *known = preferences_find(list, subject);
    if (!known) {
        append(list, subject, statement);
        return;
    }
    preference *changed = &list->items[known - list->items];
    free(changed->statement);
    changed->statement = text_duplicate(statement);
}

static void capture(preference_list *list, const char *command, const char *name, const char *value, bool quoted)
{
    char subject[SUBJECT_SIZE], statement[WRITTEN_SIZE];
    text_format(subject, sizeof subject, "%s%s%s", command, name[0] ? " " : "", name);
    text_format(statement, sizeof statement, quoted ? "%s \"" : "%s ", subject);
    size_t length = strlen(statement);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            statement[length++] = '\\';
        statement[length++] = *value;
    }
    text_copy(statement + length, sizeof statement - length, quoted ? "\"" : "");
    append(list, subject, statement);
}

void preferences_capture(const client_settings *settings, const card_letters *card, preference_list *list)
{
    preferences_free(list);
    capture(list, "name", "", settings->player_name, true);
    help_entry entry;
    for (size_t i = 0; settings_describe(settings, i, &entry); i++)
        capture(list, "set", entry.name, settings_value(settings, entry.name).text, false);
    muster_stroke stroke;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(settings->seat, i, &stroke)); i++)
        capture(list, "bind", muster_stroke_name(stroke).text, text, true);
    for (size_t i = 0; i < card->count; i++) {
        const card_letter *own = &card->letters[i];
        capture(list, "cardkey", own->name, (char[]){own->letter, '\0'}, false);
    }
}

/* `unbind KEY`, or `cardkey BUTTON` with no letter. */
static void write_undoing(const char *subject, char statement[WRITTEN_SIZE])
{
    text_format(statement, WRITTEN_SIZE, "%s%s", text_begins(subject, "bind ") ? "un" : "", subject);
}

void preferences_compare(const preference_list *before, const preference_list *after, preference_list *changes)
{
    /* These come first, since `unbind KEY` takes ANY+KEY with it. */
    for (size_t i = 0; i < before->count; i++) {
        if (preferences_find(after, before->items[i].subject))
            continue;
        char undoing[WRITTEN_SIZE];
        write_undoing(before->items[i].subject, undoing);
        preferences_put(changes, before->items[i].subject, undoing);
    }
    for (size_t i = 0; i < after->count; i++)
        if (!preferences_imply(before, &after->items[i]))
            preferences_put(changes, after->items[i].subject, after->items[i].statement);
}

bool preferences_imply(const preference_list *list, const preference *change)
{
    const preference *known = preferences_find(list, change->subject);
    char undoing[WRITTEN_SIZE];
    write_undoing(change->subject, undoing);
    return strcmp(known ? known->statement : undoing, change->statement) == 0;
}

bool preferences_subject_of(const statement_reader *reader, char subject[SUBJECT_SIZE])
{
    const char *const *words = reader->statement.words;
    if (reader->takes_line || reader->statement.count < 2)
        return false;
    size_t count = reader->statement.count;
    muster_stroke stroke;
    if ((statement_is(reader, "bind") && count > 2) || (statement_is(reader, "unbind") && count == 2))
        return muster_stroke_parse(words[1], &stroke, NULL) &&
               text_format(subject, SUBJECT_SIZE, "bind %s", muster_stroke_name(stroke).text);
    if ((statement_is(reader, "set") && count == 3) || (statement_is(reader, "cardkey") && count <= 3))
        return text_format(subject, SUBJECT_SIZE, "%s %s", words[0], words[1]);
    return (statement_is(reader, "name") || (statement_is(reader, "profile") && count == 2)) &&
           text_copy(subject, SUBJECT_SIZE, words[0]);
}
