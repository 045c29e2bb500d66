#include "content/notation.h"

#include "base/rawcode.h"
#include "base/text.h"
#include "base/utf8.h"
#include "content/face.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_empty(const char *text)
{
    return !*text || strcmp(text, "-") == 0 || strcmp(text, "_") == 0;
}

/* A spreadsheet writes small and large numbers as 5E-02. */
static bool read_real(const char *text, double *real)
{
    enum {
        MOST_EXPONENT = 99
    };
    size_t size = strcspn(text, "eE");
    int64_t exponent = 0;
    char *digits = text_duplicate(text);
    digits[size] = '\0';
    bool read = text_to_real(digits, real) &&
                (!text[size] || text_to_integer(text + size + 1, -MOST_EXPONENT, MOST_EXPONENT, &exponent));
    free(digits);
    for (int64_t left = llabs(exponent); left > 0; left--)
        *real = exponent < 0 ? *real / 10 : *real * 10;
    return read;
}

static bool read_number(const field *described, const char *text, int64_t *value, error_message *error)
{
    double scale = described->notation->scale;
    double low = (double)described->low / scale;
    double high = (double)described->high / scale;
    double real = 0;
    if ((!is_empty(text) && !read_real(text, &real)) || real < low || real > high)
        return error_set(error, "\"%s\" is not a number from %g to %g", text, low, high);
    *value = llround(real * scale);
    return true;
}

static bool read_switch(const char *text, int64_t *value, error_message *error)
{
    int64_t number = 0;
    if (strcasecmp(text, "true") == 0)
        number = 1;
    else if (!is_empty(text) && strcasecmp(text, "false") != 0 && !text_to_integer(text, 0, INT32_MAX, &number))
        return error_set(error, "\"%s\" is neither 0 nor 1", text);
    *value = number != 0;
    return true;
}

static bool read_code(const char *text, int64_t *value, error_message *error)
{
    rawcode code = 0;
    if (!is_empty(text) && !rawcode_parse(text, &code))
        return error_set(error, "\"%s\" is not a code of four characters", text);
    *value = code;
    return true;
}

static bool is_hotkey(int64_t character)
{
    return (character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9');
}

/* Key files give a key either as its letter or as its number. */
static bool read_hotkey(const char *text, int64_t *value, error_message *error)
{
    enum {
        OTHER_ESCAPE = 512
    };
    *value = 0;
    if (is_empty(text))
        return true;
    if (!text[1])
        *value = (unsigned char)text_upper(*text);
    else if (text_to_integer(text, 0, OTHER_ESCAPE, value) && *value == OTHER_ESCAPE)
        *value = HOTKEY_ESCAPE;
    return is_hotkey(*value) || *value == HOTKEY_ESCAPE ||
           error_set(error, "\"%s\" is not a letter, a digit, or 27 for Escape", text);
}

static const notation_word *find_word(const notation_word *words, const char *text)
{
    for (; words->text; words++)
        if (strcasecmp(words->text, text) == 0)
            return words;
    return NULL;
}

static bool read_word(const notation_word *words, const char *text, int64_t *value, error_message *error)
{
    const notation_word *word = find_word(words, text);
    *value = word ? word->value : 0;
    if (word || is_empty(text))
        return true;
    char choices[ERROR_TEXT_SIZE] = "";
    for (word = words; word->text; word++)
        text_append(choices, sizeof choices, "%s%s", word == words ? "" : ", ", word->text);
    return error_set(error, "\"%s\" is not one of %s", text, choices);
}

static bool read_value(const field *described, const char *text, int64_t *value, error_message *error)
{
    switch (described->notation->kind) {
    case NOTATION_SWITCH:
        return read_switch(text, value, error);
    case NOTATION_CODE:
        return read_code(text, value, error);
    case NOTATION_HOTKEY:
        return read_hotkey(text, value, error);
    case NOTATION_WORD:
        return read_word(described->notation->words, text, value, error);
    default:
        return read_number(described, text, value, error);
    }
}

static bool set_flags(const field *described, void *record, char *list, error_message *error)
{
    bool strict = described->notation->kind == NOTATION_WORDS;
    int64_t flags = 0, flag = 0;
    for (char *piece; (piece = strsep(&list, ",")); flags |= flag)
        if (!read_word(described->notation->words, text_trim(piece), &flag, strict ? error : NULL) && strict)
            return false;
    field_put(described, record, 0, flags);
    return true;
}

static bool set_array(const field *described, void *record, char *list, error_message *error)
{
    size_t count = 0;
    int64_t value = 0;
    bool holds_codes = described->notation->kind == NOTATION_CODE;
    for (char *piece; (piece = strsep(&list, ","));) {
        if (!read_value(described, text_trim(piece), &value, error))
            return false;
        if (holds_codes && value == 0)
            continue;
        if (count == described->count)
            return error_set(error, "the list has more than %zu entries", described->count);
        field_put(described, record, count++, value);
    }
    while (count < described->count)
        field_put(described, record, count++, holds_codes ? 0 : value);
    return true;
}

static bool set_lone_number(const field *described, void *record, char *text, error_message *error)
{
    char *rest = text;
    for (int32_t i = 0; text && i < described->notation->piece; i++)
        text = strsep(&rest, ",");
    if (!text)
        return error_set(error, "it needs %d values with commas between", described->notation->piece);
    int64_t value = 0;
    if (!read_value(described, text_trim(text), &value, error))
        return false;
    field_put(described, record, 0, value);
    return true;
}

static bool set_text(const field *described, void *record, const char *text, error_message *error)
{
    bool whole = text_copy((char *)record + described->offset, described->size, is_empty(text) ? "" : text);
    return whole || described->notation->kind == NOTATION_PROSE ||
           error_set(error, "\"%s\" is longer than %zu bytes", text, described->size - 1);
}

bool notation_set(const field *described, void *record, const char *value, error_message *error)
{
    if (!utf8_require(value, error))
        return false;
    char *copy = text_duplicate(value);
    char *text = text_trim(copy);
    bool done = true;
    if (described->kind == FIELD_KIND_TEXT)
        done = set_text(described, record, text, error);
    else if (described->notation->kind == NOTATION_FLAGS || described->notation->kind == NOTATION_WORDS)
        done = set_flags(described, record, text, error);
    else if (described->count)
        done = set_array(described, record, text, error);
    else
        done = set_lone_number(described, record, text, error);
    free(copy);
    return done;
}
