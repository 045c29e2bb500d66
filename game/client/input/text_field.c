#include "client/input/text_field.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "client/input/keys.h"

#include <string.h>

void field_set(text_field *field, const char *text)
{
    field->text[0] = '\0';
    field->caret = 0;
    field->offered = false;
    field_insert(field, text);
}

static bool insert_character(text_field *field, const char *bytes, size_t size)
{
    size_t length = strlen(field->text);
    if (length + size >= (field->size ? field->size : TEXT_FIELD_SIZE))
        return false;
    char *at = field->text + field->caret;
    memmove(at + size, at, length - field->caret + 1);
    memcpy(at, bytes, size);
    field->caret += size;
    return true;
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
    take_back_offer(field);
    for (bool room = true; room && *text;) {
        uint32_t character = 0;
        size_t size = utf8_decode(text, &character);
        if (*text == '\n' || *text == '\t')
            room = insert_character(field, " ", 1);
        else if (size && character >= ' ' && character != INT8_MAX)
            room = insert_character(field, text, size);
        text += size ? size : 1;
    }
}

static size_t character_before(const text_field *field)
{
    size_t at = field->caret;
    while (at && utf8_continues(field->text[--at]))
        continue;
    return at;
}

static size_t character_after(const text_field *field)
{
    size_t at = field->caret;
    while (field->text[at] && utf8_continues(field->text[++at]))
        continue;
    return at;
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
