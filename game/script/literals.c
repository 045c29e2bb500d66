#include "script/literals.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* The contents of a text or comment, and what follows its closing mark. */
typedef struct {
    const char *start, *end, *after;
} enclosure;

/* As in [[...]] or [==[...]==]. It has no start unless such a bracket opens here. */
static enclosure long_bracket_at(const char *at)
{
    size_t level = at[0] == '[' ? strspn(at + 1, "=") : 0;
    if (at[0] != '[' || at[level + 1] != '[')
        return (enclosure){0};
    const char *start = at + level + 2, *end = start;
    while (*end && !(end[0] == ']' && strspn(end + 1, "=") == level && end[level + 1] == ']'))
        end++;
    return (enclosure){start, end, *end ? end + level + 2 : end};
}

static enclosure literal_at(const char *at)
{
    if (*at != '"' && *at != '\'')
        return long_bracket_at(at);
    const char *end = at + 1;
    while (*end && *end != *at)
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return (enclosure){at + 1, end, *end ? end + 1 : end};
}

static const char *after_comment(const char *body)
{
    enclosure comment = long_bracket_at(body);
    return comment.start ? comment.after : body + strcspn(body, "\n");
}

static void check_literal(enclosure literal, const char *file_name, int line, reader_notes *notes)
{
    char *text = text_of_bytes((const uint8_t *)literal.start, (size_t)(literal.end - literal.start));
    error_message complaint;
    if (!utf8_require(text, &complaint)) {
        error_prefix(&complaint, "%s:%d", file_name, line);
        notes_complain(notes, &complaint);
    }
    free(text);
}

void literals_check(const char *file_name, const char *source, reader_notes *notes)
{
    int line = 1;
    for (const char *at = source; *at;) {
        enclosure literal = literal_at(at);
        if (literal.start)
            check_literal(literal, file_name, line, notes);
        const char *after = literal.start                  ? literal.after
                            : at[0] == '-' && at[1] == '-' ? after_comment(at + 2)
                                                           : at + 1;
        while (at < after)
            line += *at++ == '\n';
    }
}
