#include "base/text.h"

#include <string.h>

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t mst_text_fit(const char *text, size_t length, size_t capacity)
{
    if (length < capacity)
        return length;
    size_t kept = capacity - 1;
    while (kept > 0 && continues(text[kept]))
        kept--;
    return kept;
}

void mst_text_add_bytes(text_builder *builder, const char *bytes, size_t length)
{
    size_t kept = builder->cut ? 0 : mst_text_fit(bytes, length, builder->capacity - builder->length);
    memcpy(builder->text + builder->length, bytes, kept);
    builder->length += kept;
    builder->text[builder->length] = '\0';
    builder->cut = builder->cut || kept < length;
}

void mst_text_add(text_builder *builder, const char *text)
{
    mst_text_add_bytes(builder, text, strlen(text));
}

void mst_text_add_number(text_builder *builder, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    mst_text_add_bytes(builder, digits + first, sizeof digits - first);
}

bool mst_text_copy(char *to, size_t capacity, const char *from)
{
    size_t length = strlen(from);
    size_t kept = mst_text_fit(from, length, capacity);
    memmove(to, from, kept);
    to[kept] = '\0';
    return kept == length;
}

void mst_text_numbered(char *to, size_t capacity, const char *words, uint64_t number)
{
    text_builder builder = text_into(to, capacity);
    mst_text_add(&builder, words);
    mst_text_add_bytes(&builder, " ", 1);
    mst_text_add_number(&builder, number);
}

bool mst_text_update(char *stored, size_t capacity, const char *text)
{
    size_t kept = text ? mst_text_fit(text, strlen(text), capacity) : 0;
    if (!stored[kept] && (kept == 0 || memcmp(stored, text, kept) == 0))
        return false;
    if (kept > 0)
        memmove(stored, text, kept);
    stored[kept] = '\0';
    return true;
}

bool mst_text_to_number(const char *text, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    const char *at = text;
    for (; *at >= '0' && *at <= '9'; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > most || value > (most - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (at == text || *at)
        return false;
    *number = value;
    return true;
}

/* The size of the printable character beyond ASCII that the text begins with, or 0. */
static size_t printable_size(const char *text)
{
    static const uint32_t smallest_of_size[] = {0, 0, 0xa0, 0x800, 0x10000};
    unsigned char lead = (unsigned char)text[0];
    if (lead < 0xc0 || lead >= 0xf8)
        return 0;
    size_t size = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!continues(text[i]))
            return 0;
        character = character << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return character >= smallest_of_size[size] && character <= 0x10ffff && !surrogate ? size : 0;
}

bool mst_text_is_plain(const char *text)
{
    for (size_t size = 0; *text; text += size) {
        while (*text >= ' ' && *text <= '~')
            text++;
        if (!*text)
            break;
        size = printable_size(text);
        if (size == 0)
            return false;
    }
    return true;
}
