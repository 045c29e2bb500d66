#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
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

bool text_begins(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && text_begins(text + length - strlen(suffix), suffix);
}

clock_text text_clock(uint32_t seconds)
{
    clock_text clock;
    text_format(clock.text, sizeof clock.text, "%u:%02u", seconds / 60, seconds % 60);
    return clock;
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

static const char *after_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    if (!isdigit((unsigned char)*after_sign(text)))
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
    const char *digits = after_sign(text);
    char *end = NULL;
    double number = strtod(text, &end);
    if (digits[strspn(digits, "0123456789.")] || end == text || *end || !isfinite(number))
        return false;
    *value = number;
    return true;
}
