/* Between the game's UTF-8 and the UTF-16 in which Windows takes paths and gives names and causes. */
#ifndef OS_WINDOWS_WIDE_TEXT_H
#define OS_WINDOWS_WIDE_TEXT_H

#include "base/error.h"
#include "base/path.h"

#include <windows.h>

typedef struct {
    wchar_t text[PATH_SIZE];
} wide_path;

/*
 * The path from its root, in the form that has no limit of 260 characters. It is empty, and so names nothing, for what
 * is too long or is a device, such as "saves/con.save".
 */
wide_path path_widen(const char *path);
/* False if it does not fit. */
bool text_narrow(char *text, size_t capacity, const wchar_t *wide);
/* Why the latest call to the system failed, in the user's language. */
error_message last_cause(void);

#endif
