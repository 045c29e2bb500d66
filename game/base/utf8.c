#include "base/utf8.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    NEVER_IN_UTF8 = 0xff,
    SHOWN_BYTES = 40,
    FIRST_BEYOND_ASCII = 0x80,
    NEXT_LINE = 0x85,
    SHARP_S = 0xdf,
    MONGOLIAN_VOWEL_SEPARATOR = 0x180e,
    NON_JOINER = 0x200c,
    JOINER = 0x200d,
    BRAILLE_BLANK = 0x2800,
    BLACK_FLAG = 0x1f3f4,
    FIRST_TAG = 0xe0000,
    CANCEL_TAG = 0xe007f,
    LAST_RESERVED_INVISIBLE = 0xe0fff,
    /* The flag of a region has at most seven letters and digits, and then the cancel tag. */
    MOST_FLAG_TAGS = 8
};

size_t utf8_decode(const char *text, uint32_t *character)
{
    int32_t value = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, UTF8_LONGEST - 1) + 1, &value);
    *character = size > 0 ? (uint32_t)value : UTF8_REPLACEMENT;
    return size > 0 ? (size_t)size : 0;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_LONGEST])
{
    int32_t value = utf8proc_codepoint_valid((int32_t)character) ? (int32_t)character : UTF8_REPLACEMENT;
    return (size_t)utf8proc_encode_char(value, (uint8_t *)bytes);
}

/* The capital of sharp s is on no keyboard. */
uint32_t utf8_capital(uint32_t character)
{
    return character == SHARP_S ? character : (uint32_t)utf8proc_toupper((int32_t)character);
}

isolated_name utf8_isolate(const char *name)
{
    bool turns = false;
    uint32_t character = 0;
    for (const char *at = name; *at && !turns;) {
        at += utf8_decode(at, &character);
        utf8proc_propval_t direction = (utf8proc_propval_t)utf8proc_get_property((int32_t)character)->bidi_class;
        turns = direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
    }
    isolated_name isolated;
    text_format(isolated.text, sizeof isolated.text, turns ? "\u2068%s\u2069" : "%s", name);
    return isolated;
}

bool utf8_is_isolate(uint32_t character)
{
    utf8proc_propval_t direction = (utf8proc_propval_t)utf8proc_get_property((int32_t)character)->bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_FSI || direction == UTF8PROC_BIDI_CLASS_PDI;
}

bool utf8_valid(const char *text)
{
    uint32_t character = 0;
    for (size_t size = 0; *text; text += size) {
        size = utf8_decode(text, &character);
        if (size == 0)
            return false;
    }
    return true;
}

size_t utf8_step(const char *text)
{
    uint32_t before = 0, after = 0;
    int32_t state = 0;
    size_t at = *text ? utf8_decode(text, &before) : 0;
    if (!at)
        return *text != '\0';
    for (size_t size; text[at] && (size = utf8_decode(text + at, &after)) &&
                      !utf8proc_grapheme_break_stateful((int32_t)before, (int32_t)after, &state);) {
        before = after;
        at += size;
    }
    return at;
}

bool utf32_rule_out(const void *data, size_t size, error_message *error)
{
    const uint8_t *bytes = data;
    bool is_utf32 = size >= 4 && (!bytes[0] && !bytes[1]) != (!bytes[2] && !bytes[3]);
    return !is_utf32 || error_set(error, "it is saved as UTF-32; save it as UTF-8");
}

utf16_order utf16_order_of(const void *data, size_t size)
{
    const uint8_t *bytes = data;
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
        return bytes[0] == NEVER_IN_UTF8 ? UTF16_LITTLE_ENDIAN : UTF16_BIG_ENDIAN;
    if (size < 4 || !bytes[0] == !bytes[1] || !bytes[0] != !bytes[2] || !bytes[1] != !bytes[3])
        return NOT_UTF16;
    return bytes[0] ? UTF16_LITTLE_ENDIAN : UTF16_BIG_ENDIAN;
}

char *utf8_from_file(const void *data, size_t size, error_message *error)
{
    if (!utf32_rule_out(data, size, error))
        return NULL;
    if (utf16_order_of(data, size) != NOT_UTF16) {
        error_set(error, "it is saved as UTF-16; save it as UTF-8");
        return NULL;
    }
    const char *bytes = data;
    char *text = memory_allocate(size + 1, 1), *to = text;
    const size_t mark_size = strlen(UTF8_MARK);
    for (size_t at = 0; at < size; at++) {
        /* Files that were joined have a mark on a later line too. */
        if ((to == text || to[-1] == '\n') && size - at >= mark_size && memcmp(bytes + at, UTF8_MARK, mark_size) == 0)
            at += mark_size - 1;
        else if (bytes[at] == '\r')
            *to++ = '\n';
        else if (bytes[at] != '\n' || at == 0 || bytes[at - 1] != '\r')
            *to++ = (char)(bytes[at] ? bytes[at] : NEVER_IN_UTF8);
    }
    return text;
}

bool utf8_require(const char *value, error_message *error)
{
    if (utf8_valid(value))
        return true;
    char shown[SHOWN_BYTES + UTF8_LONGEST] = "";
    for (size_t length = 0; *value && length < SHOWN_BYTES;) {
        uint32_t character = 0;
        size_t size = utf8_decode(value, &character);
        length += utf8_encode(size ? character : '?', shown + length);
        value += size ? size : 1;
    }
    utf8_clean(shown);
    return error_set(error, "\"%s%s\" is not UTF-8; save the file as UTF-8", shown, *value ? "..." : "");
}

static const utf8proc_property_t *property_of(uint32_t character)
{
    return utf8proc_get_property((int32_t)character);
}

static bool breaks_line(uint32_t character)
{
    int category = property_of(character)->category;
    return (character >= '\t' && character <= '\r') || character == NEXT_LINE || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

static bool is_space(uint32_t character)
{
    return property_of(character)->category == UTF8PROC_CATEGORY_ZS || character == BRAILLE_BLANK;
}

/* Unicode keeps these places for invisible characters to come, or for no character ever. */
static bool is_reserved(uint32_t character)
{
    return character == 0x2065 || (character >= 0xfff0 && character <= 0xfff8) ||
           (character >= FIRST_TAG && character <= LAST_RESERVED_INVISIBLE) ||
           (character >= 0xfdd0 && character <= 0xfdef) || (character & 0xfffe) == 0xfffe;
}

static bool is_invisible(uint32_t character)
{
    const utf8proc_property_t *property = property_of(character);
    /* The format characters that are prepended, such as the Arabic number sign, are drawn. */
    bool formats = property->category == UTF8PROC_CATEGORY_CF && property->boundclass != UTF8PROC_BOUNDCLASS_PREPEND;
    return formats || property->category == UTF8PROC_CATEGORY_CC || property->ignorable || is_reserved(character);
}

static bool is_variation_selector(uint32_t character)
{
    return (character >= 0xfe00 && character <= 0xfe0f) || (character >= 0xe0100 && character <= 0xe01ef) ||
           (character >= 0x180b && character <= 0x180f && character != MONGOLIAN_VOWEL_SEPARATOR);
}

static bool takes_variation(uint32_t character)
{
    bool is_keycap = (character >= '0' && character <= '9') || character == '#' || character == '*';
    return is_keycap || (character >= FIRST_BEYOND_ASCII && !is_invisible(character) && !is_space(character));
}

/* An emoji that is newer than the library's tables is unassigned in them. */
static bool takes_joiner(uint32_t character)
{
    const utf8proc_property_t *property = property_of(character);
    if (character < FIRST_BEYOND_ASCII || is_invisible(character))
        return is_variation_selector(character);
    return property->category == UTF8PROC_CATEGORY_LO || property->category == UTF8PROC_CATEGORY_CN ||
           property->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
           property->boundclass == UTF8PROC_BOUNDCLASS_EXTEND ||
           property->boundclass == UTF8PROC_BOUNDCLASS_SPACINGMARK;
}

static bool is_flag_tag(uint32_t character)
{
    uint32_t letter = character - FIRST_TAG;
    return character == CANCEL_TAG || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

static bool is_needed_after(uint32_t previous, uint32_t character)
{
    if (character == JOINER || character == NON_JOINER || character == MONGOLIAN_VOWEL_SEPARATOR)
        return takes_joiner(previous);
    if (is_flag_tag(character))
        return previous == BLACK_FLAG || (is_flag_tag(previous) && previous != CANCEL_TAG);
    return is_variation_selector(character) && takes_variation(previous);
}

static void clean(char *text, bool single_spaces)
{
    char *to = text;
    uint32_t previous = ' ';
    size_t tags = 0;
    for (const char *from = text; *from;) {
        uint32_t character = 0;
        size_t size = utf8_decode(from, &character);
        from += size ? size : 1;
        from += character == '\r' && *from == '\n';
        if (breaks_line(character) || (single_spaces && is_space(character)))
            character = ' ';
        if (size == 0 || (single_spaces && character == ' ' && previous == ' '))
            continue;
        if (is_invisible(character) && (!is_needed_after(previous, character) || tags == MOST_FLAG_TAGS))
            continue;
        tags = is_flag_tag(character) ? tags + 1 : 0;
        previous = character;
        to += utf8_encode(character, to);
    }
    to -= single_spaces && to > text && previous == ' ';
    *to = '\0';
}

void utf8_clean(char *text)
{
    clean(text, false);
}

static char *mapped(const char *text, utf8proc_option_t options)
{
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)text, 0, &result, options | UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    return result ? (char *)result : memory_duplicate(text, strlen(text) + 1, 1);
}

char *utf8_normalised(const char *text)
{
    return mapped(text, UTF8PROC_COMPOSE);
}

void utf8_clean_name(char *name)
{
    clean(name, true);
    char *composed = utf8_normalised(name);
    /* A few letters grow in NFC, and those stay as they were typed. */
    if (strlen(composed) <= strlen(name))
        memcpy(name, composed, strlen(composed) + 1);
    free(composed);
}

static char *name_key(const char *name)
{
    char *cleaned = memory_duplicate(name, strlen(name) + 1, 1);
    clean(cleaned, true);
    char *key = mapped(cleaned, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    clean(key, true);
    free(cleaned);
    return key;
}

bool utf8_same_name(const char *a, const char *b)
{
    char *key_a = name_key(a), *key_b = name_key(b);
    bool same = strcmp(key_a, key_b) == 0;
    free(key_a);
    free(key_b);
    return same;
}
