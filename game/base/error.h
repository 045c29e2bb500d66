/* A failure's place and cause, as text for the user. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

/* To gcc for Windows, "printf" would mean Microsoft's formats, and the build uses MinGW's standard ones. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(PRINTF_STYLE, format_index, first_index)))

enum {
    ERROR_TEXT_SIZE = 512
};

typedef struct {
    char text[ERROR_TEXT_SIZE];
} error_message;

/* Both return false, so that a function can end with `return error_set(...)`. `error` may be NULL. */
bool error_set(error_message *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts a place before the cause: error_prefix(error, "%s:%d", path, line) gives "path:line: cause". */
bool error_prefix(error_message *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
