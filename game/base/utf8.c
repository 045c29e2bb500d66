#include "base/utf8.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xfeff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_SPAN = 0x400
};
enum {
    FIRST_PAIRED = 0x10000,
    LAST_CHARACTER = 0x10ffff
};

static const uint32_t smallest_of_size[] = {0, 0, 0x80, 0x800, FIRST_PAIRED};

static bool is_surrogate(uint32_t character)
{
    return character >= HIGH_SURROGATE && character < LOW_SURROGATE + SURROGATE_SPAN;
}

size_t utf8_decode(const char *text, uint32_t *character)
{
    unsigned char lead = (unsigned char)text[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    if (lead < 0xc0 || lead >= 0xf8)
        return 0;
    size_t size = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = lead & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!utf8_continues(text[i]))
            return 0;
        value = value << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    if (value < smallest_of_size[size] || value > LAST_CHARACTER || is_surrogate(value))
        return 0;
    *character = value;
    return size;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_LONGEST])
{
    if (character > LAST_CHARACTER || is_surrogate(character))
        character = UTF8_REPLACEMENT;
    size_t size = UTF8_LONGEST;
    while (size > 1 && character < smallest_of_size[size])
        size--;
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(size == 1 ? character : (0xff00U >> size | character) & 0xff);
    return size;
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

typedef struct {
    byte_writer out;
    uint32_t previous;
} converter;

static void put(converter *text, uint32_t character)
{
    bool skipped = character == BYTE_ORDER_MARK || (character == '\n' && text->previous == '\r');
    text->previous = character;
    if (skipped)
        return;
    if (character == '\r')
        character = '\n';
    char bytes[UTF8_LONGEST];
    write_bytes(&text->out, bytes, utf8_encode(character ? character : UTF8_REPLACEMENT, bytes));
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t upper[] = {0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                     0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                     0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                     0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? upper[byte - 0x80] : byte;
}

static void convert_bytes(converter *text, const uint8_t *bytes, size_t size)
{
    char *terminated = text_of_bytes(bytes, size);
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t used = utf8_decode(terminated + at, &character);
        put(text, used ? character : from_windows_1252(bytes[at]));
        at += used ? used : 1;
    }
    free(terminated);
}

static uint32_t utf16_unit(const uint8_t *bytes, size_t high_byte)
{
    return (uint32_t)bytes[high_byte] << 8 | bytes[1 - high_byte];
}

static void convert_utf16(converter *text, const uint8_t *bytes, size_t size, size_t high_byte)
{
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t unit = utf16_unit(bytes + at, high_byte);
        uint32_t next = at + 4 <= size ? utf16_unit(bytes + at + 2, high_byte) : 0;
        if (unit - HIGH_SURROGATE < SURROGATE_SPAN && next - LOW_SURROGATE < SURROGATE_SPAN) {
            unit = FIRST_PAIRED + (unit - HIGH_SURROGATE) * SURROGATE_SPAN + (next - LOW_SURROGATE);
            at += 2;
        }
        put(text, unit);
    }
}

static bool is_utf16(const uint8_t *bytes, size_t size, size_t high_byte)
{
    if (size >= 2 && utf16_unit(bytes, high_byte) == BYTE_ORDER_MARK)
        return true;
    return size >= 4 && !bytes[high_byte] && !bytes[2 + high_byte] && bytes[1 - high_byte] && bytes[3 - high_byte];
}

char *utf8_from_file(const void *data, size_t size)
{
    converter text = {0};
    if (is_utf16(data, size, 1))
        convert_utf16(&text, data, size, 1);
    else if (is_utf16(data, size, 0))
        convert_utf16(&text, data, size, 0);
    else
        convert_bytes(&text, data, size);
    write_u8(&text.out, 0);
    return (char *)text.out.data;
}

static uint32_t unit_at(const uint8_t *bytes, size_t size, size_t at, text_form form)
{
    if (form.utf16)
        return at + 2 <= size ? utf16_unit(bytes + at, !form.big_endian) : 0;
    return at < size ? bytes[at] : 0;
}

text_form utf8_form_of(const void *data, size_t size)
{
    static const uint8_t mark[] = {0xef, 0xbb, 0xbf};
    text_form form = {.big_endian = is_utf16(data, size, 0)};
    form.utf16 = form.big_endian || is_utf16(data, size, 1);
    form.marked = form.utf16 ? unit_at(data, size, 0, form) == BYTE_ORDER_MARK
                             : size >= sizeof mark && memcmp(data, mark, sizeof mark) == 0;
    size_t step = form.utf16 ? 2 : 1;
    for (size_t at = 0; at < size && unit_at(data, size, at, form) != '\n'; at += step) {
        if (unit_at(data, size, at, form) == '\r') {
            form.line_end = unit_at(data, size, at + step, form) == '\n' ? LINE_END_CRLF : LINE_END_CR;
            break;
        }
    }
    return form;
}

static void write_utf16_unit(byte_writer *file, uint32_t unit, text_form form)
{
    write_u16(file, (uint16_t)(form.big_endian ? unit >> 8 | unit << 8 : unit));
}

static void write_character(byte_writer *file, uint32_t character, text_form form)
{
    if (!form.utf16) {
        char bytes[UTF8_LONGEST];
        write_bytes(file, bytes, utf8_encode(character, bytes));
    } else if (character < FIRST_PAIRED) {
        write_utf16_unit(file, character, form);
    } else {
        write_utf16_unit(file, HIGH_SURROGATE + (character - FIRST_PAIRED) / SURROGATE_SPAN, form);
        write_utf16_unit(file, LOW_SURROGATE + (character - FIRST_PAIRED) % SURROGATE_SPAN, form);
    }
}

void utf8_to_file(const char *text, text_form form, byte_writer *file)
{
    if (form.marked)
        write_character(file, BYTE_ORDER_MARK, form);
    while (*text) {
        uint32_t character = 0;
        size_t used = utf8_decode(text, &character);
        text += used ? used : 1;
        if (character == '\n' && form.line_end != LINE_END_LF)
            write_character(file, '\r', form);
        if (character != '\n' || form.line_end != LINE_END_CR)
            write_character(file, used ? character : UTF8_REPLACEMENT, form);
    }
}
