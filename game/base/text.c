#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void drop_broken_ending(char *text, size_t length)
{
    if (length == 0)
        return;
    size_t last = length - 1;
    while (last > 0 && utf8_continues(text[last]))
        last--;
    uint32_t character = 0;
    if (utf8_decode(text + last, &character) == 0)
        text[last] = '\0';
}

bool text_copy(char *to, size_t capacity, const char *from)
{
    size_t length = strnlen(from, capacity);
    bool fits = length < capacity;
    length -= !fits;
    memmove(to, from, length);
    to[length] = '\0';
    if (!fits)
        drop_broken_ending(to, length);
    return fits;
}

bool text_format_list(char *to, size_t capacity, const char *format, va_list arguments)
{
    int length = vsnprintf(to, capacity, format, arguments);
    if (length >= 0 && (size_t)length < capacity)
        return true;
    drop_broken_ending(to, strnlen(to, capacity - 1));
    return false;
}

bool text_format(char *to, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool fits = text_format_list(to, capacity, format, arguments);
    va_end(arguments);
    return fits;
}

bool text_append(char *to, size_t capacity, const char *format, ...)
{
    size_t length = strlen(to);
    va_list arguments;
    va_start(arguments, format);
    bool fits = text_format_list(to + length, capacity - length, format, arguments);
    va_end(arguments);
    return fits;
}

char *text_duplicate(const char *text)
{
    return memory_duplicate(text, strlen(text) + 1, 1);
}

char *text_of_bytes(const uint8_t *bytes, size_t size)
{
    char *text = memory_allocate(size + 1, 1);
    if (size > 0)
        memcpy(text, bytes, size);
    return text;
}

char text_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

char text_upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

bool text_begins(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (text_lower(*text) != text_lower(*prefix))
            return false;
    return true;
}

bool text_same(const char *a, const char *b)
{
    return text_begins(a, b) && a[strlen(b)] == '\0';
}

bool text_ends(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && text_begins(text + length - strlen(suffix), suffix);
}

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

char *text_trim(char *text)
{
    while (is_space(*text))
        text++;
    for (size_t length = strlen(text); length > 0 && is_space(text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

char *text_split(char **rest, char separator)
{
    char *piece = *rest;
    if (!piece)
        return NULL;
    char *end = strchr(piece, separator);
    *rest = end ? end + 1 : NULL;
    if (end)
        *end = '\0';
    return piece;
}

static const char *after_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    if (!is_digit(*after_sign(text)))
        return false;
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno || *end || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool text_to_real(const char *text, double *value)
{
    double digits = 0;
    double divisor = 1;
    bool has_digit = false;
    bool has_point = false;
    for (const char *at = after_sign(text); *at; at++) {
        if (*at == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (!is_digit(*at))
            return false;
        has_digit = true;
        digits = digits * 10 + (*at - '0');
        divisor *= has_point ? 10 : 1;
    }
    if (!has_digit || !isfinite(digits))
        return false;
    *value = (*text == '-' ? -digits : digits) / divisor;
    return true;
}
