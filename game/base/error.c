#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>

bool error_set(error_message *error, const char *format, ...)
{
    if (!error)
        return false;
    error_message message; /* An argument may be the old text. */
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    *error = message;
    return false;
}

bool error_prefix(error_message *error, const char *format, ...)
{
    if (!error)
        return false;
    char place[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(place, sizeof place, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place, error->text);
}
