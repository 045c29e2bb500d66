#include "os/file_stream.h"

#include "os/file.h"
#include "os/windows/private_access.h"
#include "os/windows/wide_text.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

/* Unlike one from fopen, such a stream lets others replace or delete its file. */
static FILE *open_stream(const char *path, bool writes, DWORD disposition, SECURITY_ATTRIBUTES *access)
{
    HANDLE file = CreateFileW(path_widen(path).text, writes ? GENERIC_WRITE : GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, access, disposition,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)file, _O_BINARY | (writes ? _O_WRONLY : _O_RDONLY));
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, writes ? "wb" : "rb") : NULL;
    if (!stream && descriptor >= 0)
        _close(descriptor);
    else if (!stream)
        CloseHandle(file);
    return stream;
}

FILE *stream_open_to_read(const char *path, error_message *error)
{
    bool is_folder = folder_exists(path);
    FILE *stream = is_folder ? NULL : open_stream(path, false, OPEN_EXISTING, NULL);
    if (!stream)
        error_set(error, "%s", is_folder ? "it is not a file" : last_cause().text);
    return stream;
}

FILE *stream_create_private(const char *path)
{
    SECURITY_ATTRIBUTES access = private_access();
    FILE *stream = open_stream(path, true, CREATE_NEW, &access);
    private_access_free(&access);
    if (!stream)
        errno = GetLastError() == ERROR_FILE_EXISTS ? EEXIST : GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
    return stream;
}

FILE *stream_open_to_write(const char *path)
{
    FILE *stream = open_stream(path, true, OPEN_EXISTING, NULL);
    if (!stream)
        errno = GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
    return stream;
}

bool path_make_absolute(const char *path, char absolute[PATH_SIZE])
{
    wide_path real;
    HANDLE file = CreateFileW(path_widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, PATH_SIZE, 0);
    CloseHandle(file);
    return length > 0 && length < PATH_SIZE && text_narrow(absolute, PATH_SIZE, real.text);
}
