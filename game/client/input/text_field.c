#include "client/input/text_field.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "client/input/keys.h"

#include <assert.h>
#include <string.h>

void field_set(text_field *field, const char *text)
{
    field->text[0] = '\0';
    field->caret = 0;
    field->offered = false;
    field_insert(field, text);
}

static void take_back_offer(text_field *field)
{
    if (!field->offered)
        return;
    field->text[0] = '\0';
    field->caret = 0;
    field->offered = false;
}

void field_insert(text_field *field, const char *text)
{
    assert(field->caret <= strlen(field->text) && field->size <= TEXT_FIELD_SIZE);
    take_back_offer(field);
    field->composing[0] = '\0';
    /* What stands before the caret decides whether a joiner that is typed may stay. */
    size_t capacity = field->size ? field->size : TEXT_FIELD_SIZE;
    char head[2 * TEXT_FIELD_SIZE], tail[TEXT_FIELD_SIZE];
    text_copy(tail, sizeof tail, field->text + field->caret);
    text_format(head, sizeof head, "%.*s%s", (int)field->caret, field->text, text);
    utf8_clean(head);
    text_copy(field->text, capacity - strlen(tail), head);
    field->caret = strlen(field->text);
    text_append(field->text, capacity, "%s", tail);
}

void field_compose(text_field *field, const char *text)
{
    text_copy(field->composing, sizeof field->composing, text);
}

static size_t character_before(const text_field *field)
{
    size_t at = 0;
    for (size_t next; (next = at + utf8_step(field->text + at)) < field->caret;)
        at = next;
    return at;
}

static size_t character_after(const text_field *field)
{
    return field->caret + utf8_step(field->text + field->caret);
}

static size_t word_before(const text_field *field)
{
    size_t at = field->caret;
    while (at && field->text[at - 1] == ' ')
        at--;
    while (at && field->text[at - 1] != ' ')
        at--;
    return at;
}

static size_t word_after(const text_field *field)
{
    size_t at = field->caret + strspn(field->text + field->caret, " ");
    return at + strcspn(field->text + at, " ");
}

static size_t line_start(const text_field *field)
{
    (void)field;
    return 0;
}

static size_t line_end(const text_field *field)
{
    return strlen(field->text);
}

static void erase_to(text_field *field, size_t to)
{
    size_t low = to < field->caret ? to : field->caret, high = to < field->caret ? field->caret : to;
    memmove(field->text + low, field->text + high, strlen(field->text + high) + 1);
    field->caret = low;
}

void field_edit(text_field *field, muster_stroke stroke, char letter)
{
    static const struct {
        size_t (*reach)(const text_field *field);
        muster_key key;
        char letter;
        bool with_ctrl, erases;
    } edits[] = {
        {character_before, KEY_LEFT, 0, false, false},
        {word_before, KEY_LEFT, 0, true, false},
        {character_after, KEY_RIGHT, 0, false, false},
        {word_after, KEY_RIGHT, 0, true, false},
        {character_before, KEY_BACKSPACE, 0, false, true},
        {word_before, KEY_BACKSPACE, 0, true, true},
        {character_after, KEY_DELETE, 0, false, true},
        {word_after, KEY_DELETE, 0, true, true},
        {line_start, KEY_HOME, 0, false, false},
        {line_end, KEY_END, 0, false, false},
        {line_start, 0, 'A', true, false},
        {line_end, 0, 'E', true, false},
        {line_start, 0, 'U', true, true},
        {line_end, 0, 'K', true, true},
        {word_before, 0, 'W', true, true},
    };
    /* Some systems report AltGr, which types characters, as Ctrl with Alt. */
    bool with_ctrl = (stroke.modifiers & (MUSTER_CTRL | MUSTER_ALT)) == MUSTER_CTRL;
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        if (edits[i].with_ctrl != with_ctrl || (edits[i].key ? edits[i].key != stroke.key : edits[i].letter != letter))
            continue;
        if (edits[i].erases) {
            take_back_offer(field);
            erase_to(field, edits[i].reach(field));
        } else {
            field->offered = false;
            field->caret = edits[i].reach(field);
        }
    }
}
