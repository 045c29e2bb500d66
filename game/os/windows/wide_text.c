#include "os/windows/wide_text.h"

#include "base/text.h"

#include <wchar.h>

#define LITERAL_PREFIX L"\\\\?\\"
#define SHARE_PREFIX LITERAL_PREFIX L"UNC"

wide_path path_widen(const char *path)
{
    wchar_t given[PATH_SIZE], full[PATH_SIZE - ARRAYSIZE(SHARE_PREFIX)];
    wide_path wide = {0};
    DWORD length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, PATH_SIZE)
                       ? GetFullPathNameW(given, ARRAYSIZE(full), full, NULL)
                       : 0;
    if (length == 0 || length >= ARRAYSIZE(full) || wcsncmp(full, L"\\\\.\\", 4) == 0)
        return wide;
    if (wcsncmp(full, LITERAL_PREFIX, 4) == 0)
        wcscpy(wide.text, full);
    else if (full[0] == L'\\')
        wcscat(wcscpy(wide.text, SHARE_PREFIX), full + 1);
    else
        wcscat(wcscpy(wide.text, LITERAL_PREFIX), full);
    return wide;
}

bool text_narrow(char *text, size_t capacity, const wchar_t *wide)
{
    if (WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)capacity, NULL, NULL) > 0)
        return true;
    text[0] = '\0';
    return false;
}

error_message last_cause(void)
{
    DWORD code = GetLastError();
    wchar_t wide[ERROR_TEXT_SIZE / 4];
    error_message cause;
    const DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    if (!FormatMessageW(flags, NULL, code, 0, wide, ARRAYSIZE(wide), NULL) ||
        !text_narrow(cause.text, sizeof cause.text, wide))
        error_set(&cause, "error %lu", code);
    for (size_t end = strlen(cause.text); end > 0 && strchr(" .\r\n", cause.text[end - 1]);)
        cause.text[--end] = '\0';
    return cause;
}
