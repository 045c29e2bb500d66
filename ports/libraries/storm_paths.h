/* Has StormLib open its files by wide and literal names, because Windows may refuse any other of over 260 characters.
 */
#ifndef STORM_PATHS_H
#define STORM_PATHS_H

#include <StormPort.h>

static inline HANDLE create_file_by_wide_name(const char *path, DWORD access, DWORD sharing,
                                              SECURITY_ATTRIBUTES *security, DWORD disposition, DWORD flags,
                                              HANDLE model)
{
    wchar_t given[4096], full[4096], literal[4096 + 8];
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, path, -1, given, ARRAYSIZE(given))
                       ? GetFullPathNameW(given, ARRAYSIZE(full), full, NULL)
                       : 0;
    if (length == 0 || length >= ARRAYSIZE(full))
        return INVALID_HANDLE_VALUE;
    if (full[0] != L'\\')
        wcscat(wcscpy(literal, L"\\\\?\\"), full);
    else if (full[2] != L'?')
        wcscat(wcscpy(literal, L"\\\\?\\UNC"), full + 1);
    else
        wcscpy(literal, full);
    return CreateFileW(literal, access, sharing, security, disposition, flags, model);
}

#undef CreateFile
#define CreateFile create_file_by_wide_name

#endif
