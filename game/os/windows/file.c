#include "os/file.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/windows/private_access.h"
#include "os/windows/wide_text.h"

#include <shlobj.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
/* A colon would not fail: it would put the data into a hidden stream of another file. */
#define FORBIDDEN_IN_NAMES "<>:\"|?*"

enum {
    /* A virus scanner or another program that reads the file keeps it from being replaced for a moment. */
    REPLACE_ATTEMPTS = 40,
    REPLACE_PAUSE_MS = 25
};

const file_source disk_files = {file_read, file_exists, folder_exists, folder_list, path_in_data};

static bool system_error(error_message *error, const char *path, const char *doing)
{
    return error_set(error, "%s: cannot %s: %s", path, doing, last_cause().text);
}

static bool read_open_file(HANDLE file, const char *path, size_t limit, byte_writer *contents, error_message *error)
{
    LARGE_INTEGER size;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileSizeEx(file, &size))
        return error_set(error, "%s: is not a regular file", path);
    if ((uint64_t)size.QuadPart > limit || size.HighPart)
        return error_set(error, "%s: has %lld bytes, and the limit is %zu", path, size.QuadPart, limit);
    contents->data = memory_grow(contents->data, &contents->capacity, contents->size + size.LowPart, 1);
    DWORD count = 0;
    if (size.LowPart > 0 && !ReadFile(file, contents->data + contents->size, size.LowPart, &count, NULL))
        return system_error(error, path, "read");
    contents->size += count;
    return true;
}

bool file_read(const char *path, size_t limit, byte_writer *contents, error_message *error)
{
    if (folder_exists(path))
        return error_set(error, "%s: is a folder", path);
    HANDLE file = CreateFileW(path_widen(path).text, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return system_error(error, path, "open");
    bool done = read_open_file(file, path, limit, contents, error);
    CloseHandle(file);
    return done;
}

char *file_read_text(const char *path, size_t limit, error_message *error)
{
    return source_read_text(&disk_files, path, limit, error);
}

/* Leaves a path alone that is no symbolic link. */
static void follow_link(wide_path *path)
{
    DWORD attributes = GetFileAttributesW(path->text);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return;
    wide_path target;
    HANDLE file = CreateFileW(path->text, 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    DWORD length = GetFinalPathNameByHandleW(file, target.text, PATH_SIZE, 0);
    if (length > 0 && length < PATH_SIZE)
        *path = target;
    CloseHandle(file);
}

static bool move_over(const wide_path *from, const wide_path *to)
{
    for (int attempt = 1; !MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         attempt++) {
        if (attempt == REPLACE_ATTEMPTS ||
            (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(REPLACE_PAUSE_MS);
    }
    return true;
}

static bool replace(const char *path, const void *data, size_t size, SECURITY_ATTRIBUTES *access, error_message *error)
{
    wide_path target = path_widen(path);
    if (strpbrk(path_name(path), FORBIDDEN_IN_NAMES) || !target.text[0])
        return error_set(error,
                         "%s: Windows allows no file of that name; it has none of %s, and is no device such as CON",
                         path, FORBIDDEN_IN_NAMES);
    if (folder_exists(path))
        return error_set(error, "%s: cannot write: it is not a regular file", path);
    follow_link(&target);
    char real[PATH_SIZE], beside[PATH_SIZE] = "";
    if (text_narrow(real, sizeof real, target.text))
        text_format(beside, sizeof beside, "%.*s.muster-%lu", (int)(path_name(real) - real), real,
                    GetCurrentThreadId());
    wide_path temporary = path_widen(beside);
    /* A temporary that a killed program left may have wider permissions. */
    DeleteFileW(temporary.text);
    HANDLE file = CreateFileW(temporary.text, GENERIC_WRITE, 0, access, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return system_error(error, path, "write");
    DWORD written = 0;
    bool done = ((size == 0 || WriteFile(file, data, (DWORD)size, &written, NULL)) && written == size &&
                 FlushFileBuffers(file)) ||
                system_error(error, path, "write");
    CloseHandle(file);
    done = done && (move_over(&temporary, &target) || system_error(error, path, "replace"));
    if (!done)
        DeleteFileW(temporary.text);
    return done;
}

bool file_replace(const char *path, const void *data, size_t size, error_message *error)
{
    return replace(path, data, size, NULL, error);
}

bool file_replace_private(const char *path, const void *data, size_t size, error_message *error)
{
    SECURITY_ATTRIBUTES access = private_access();
    bool done = replace(path, data, size, &access, error);
    private_access_free(&access);
    return done;
}

bool file_remove(const char *path)
{
    return DeleteFileW(path_widen(path).text);
}

bool file_rename(const char *from, const char *to)
{
    wide_path source = path_widen(from), target = path_widen(to);
    return move_over(&source, &target);
}

bool file_exists(const char *path)
{
    DWORD attributes = GetFileAttributesW(path_widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool folder_exists(const char *path)
{
    DWORD attributes = GetFileAttributesW(path_widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

bool folder_create(const char *path, error_message *error)
{
    if (folder_exists(path))
        return true;
    char parent[PATH_SIZE];
    text_format(parent, sizeof parent, "%.*s", path_name(path) > path ? (int)(path_name(path) - path - 1) : 0, path);
    if (parent[0] && !folder_create(parent, error))
        return false;
    SECURITY_ATTRIBUTES access = private_access();
    bool done = CreateDirectoryW(path_widen(path).text, &access) ||
                (GetLastError() == ERROR_ALREADY_EXISTS && folder_exists(path)) ||
                system_error(error, path, "create the folder");
    private_access_free(&access);
    return done;
}

bool folder_list(const char *path, folder_listing *listing, error_message *error)
{
    *listing = (folder_listing){0};
    char pattern[PATH_SIZE], name[PATH_SIZE];
    WIN32_FIND_DATAW entry;
    text_format(pattern, sizeof pattern, "%s/*", path);
    HANDLE search = FindFirstFileW(path_widen(pattern).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return system_error(error, path, "open the folder");
    size_t capacity = 0;
    do {
        if (entry.cFileName[0] == L'.' || !text_narrow(name, sizeof name, entry.cFileName))
            continue;
        listing->names = memory_grow(listing->names, &capacity, listing->count + 1, sizeof(char *));
        listing->names[listing->count++] = text_duplicate(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    folder_listing_sort(listing);
    return true;
}

bool path_in_data(char path[PATH_SIZE], const char *relative, error_message *error)
{
    wchar_t wide[PATH_SIZE];
    char program[PATH_SIZE];
    if (!GetModuleFileNameW(NULL, wide, PATH_SIZE) || !text_narrow(program, sizeof program, wide))
        return error_set(error, "cannot find the program: %s", last_cause().text);
    return text_format(path, PATH_SIZE, "%.*sdata/%s", (int)(path_name(program) - program), program, relative) ||
           error_set(error, "%.80s...: the path is longer than %d bytes", relative, PATH_SIZE - 1);
}

static void find_known_folder(char folder[PATH_SIZE], const KNOWNFOLDERID *id)
{
    wchar_t *wide = NULL;
    if (FAILED(SHGetKnownFolderPath(id, KF_FLAG_CREATE, NULL, &wide)) || !text_narrow(folder, PATH_SIZE, wide) ||
        !text_append(folder, PATH_SIZE, "\\Muster"))
        folder[0] = '\0';
    CoTaskMemFree(wide);
}

void path_of_user_config(char folder[PATH_SIZE])
{
    find_known_folder(folder, &FOLDERID_RoamingAppData);
}

void path_of_user_data(char folder[PATH_SIZE])
{
    find_known_folder(folder, &FOLDERID_SavedGames);
}
