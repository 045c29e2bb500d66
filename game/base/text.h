/* Bounded work on terminated text. Whatever is cut short is cut between characters. Letter case is ASCII's. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Each returns whether all of it fitted. */
bool text_copy(char *to, size_t capacity, const char *from);
bool text_format(char *to, size_t capacity, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_format_list(char *to, size_t capacity, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
bool text_append(char *to, size_t capacity, const char *format, ...) PRINTF_LIKE(3, 4);

char *text_duplicate(const char *text) __attribute__((returns_nonnull));
/* A copy with a terminator, for the caller to free. */
char *text_of_bytes(const uint8_t *bytes, size_t size) __attribute__((returns_nonnull));

static inline char text_lower(char letter)
{
    return (char)tolower((unsigned char)letter);
}

static inline char text_upper(char letter)
{
    return (char)toupper((unsigned char)letter);
}

/* These ignore letter case. */
bool text_begins(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);

typedef struct {
    char text[sizeof "71582788:15"];
} clock_text;

/* As minutes and seconds: "12:05". */
clock_text text_clock(uint32_t seconds);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* The whole text must be one decimal number within the bounds. */
bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value);
/* Digits with an optional sign and decimal point. */
bool text_to_real(const char *text, double *value);

#endif
