#include "os/file.h"

#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const file_source disk_files = {file_read, file_exists, folder_exists, folder_list, path_in_data};

static bool system_error(error_message *error, const char *path, const char *doing)
{
    return error_set(error, "%s: cannot %s: %s", path, doing, strerror(errno));
}

static bool too_long(error_message *error, const char *path)
{
    return error_set(error, "%.80s...: the path is longer than %d bytes", path, PATH_SIZE - 1);
}

static bool read_open_file(int file, const char *path, size_t limit, byte_writer *contents, error_message *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return system_error(error, path, "read");
    if (!S_ISREG(status.st_mode))
        return error_set(error, "%s: %s", path, S_ISDIR(status.st_mode) ? "is a folder" : "is not a regular file");
    if ((uintmax_t)status.st_size > limit)
        return error_set(error, "%s: has %jd bytes, and the limit is %zu", path, (intmax_t)status.st_size, limit);
    size_t at = contents->size;
    size_t end = at + (size_t)status.st_size;
    contents->data = memory_grow(contents->data, &contents->capacity, end, 1);
    while (at < end) {
        ssize_t count = read(file, contents->data + at, end - at);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return system_error(error, path, "read");
        at += count > 0 ? (size_t)count : 0;
    }
    contents->size = at;
    return true;
}

bool file_read(const char *path, size_t limit, byte_writer *contents, error_message *error)
{
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return system_error(error, path, "open");
    bool done = read_open_file(file, path, limit, contents, error);
    close(file);
    return done;
}

char *file_read_text(const char *path, size_t limit, error_message *error)
{
    return source_read_text(&disk_files, path, limit, error);
}

static bool write_and_sync(int file, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        ssize_t count = write(file, bytes + at, size - at);
        if (count < 0 && errno != EINTR)
            return false;
        at += count > 0 ? (size_t)count : 0;
    }
    return fsync(file) == 0;
}

/* Makes a rename last through a power cut. The file is whole either way, so a failure here is none of the write's. */
static void sync_folder_of(const char *path)
{
    char folder_path[PATH_SIZE];
    text_format(folder_path, sizeof folder_path, "%.*s.", (int)(path_name(path) - path), path);
    int folder = open(folder_path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool replace(const char *path, const void *data, size_t size, mode_t most_mode, error_message *error)
{
    char resolved[PATH_SIZE];
    const char *target = realpath(path, resolved) ? resolved : path;
    const char *name = path_name(target);
    char temporary[PATH_SIZE];
    if (!text_format(temporary, sizeof temporary, "%.*s.%.200s.%ld", (int)(name - target), target, name,
                     (long)getpid()))
        return too_long(error, path);
    struct stat status;
    bool exists = stat(target, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return error_set(error, "%s: cannot write: it is not a regular file", path);
    /* A temporary that a killed program left may have wider permissions. */
    unlink(temporary);
    mode_t mode = (exists ? status.st_mode : 0666) & most_mode;
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0)
        return system_error(error, path, "write");
    if (exists)
        fchmod(file, mode);
    bool done = write_and_sync(file, data, size) || system_error(error, path, "write");
    if (close(file) != 0 && done)
        done = system_error(error, path, "write");
    if (done && rename(temporary, target) != 0)
        done = system_error(error, path, "replace");
    if (done)
        sync_folder_of(target);
    else
        unlink(temporary);
    return done;
}

bool file_replace(const char *path, const void *data, size_t size, error_message *error)
{
    return replace(path, data, size, 0777, error);
}

bool file_replace_private(const char *path, const void *data, size_t size, error_message *error)
{
    return replace(path, data, size, 0600, error);
}

bool file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_create(const char *path, error_message *error)
{
    char part[PATH_SIZE];
    if (!text_format(part, sizeof part, "%s/", path))
        return too_long(error, path);
    for (char *slash = strchr(part + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!folder_exists(part) && mkdir(part, 0700) != 0 && !(errno == EEXIST && folder_exists(part)))
            return system_error(error, part, "create the folder");
        *slash = '/';
    }
    return true;
}

bool folder_list(const char *path, folder_listing *listing, error_message *error)
{
    *listing = (folder_listing){0};
    DIR *folder = opendir(path);
    if (!folder)
        return system_error(error, path, "open the folder");
    size_t capacity = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] == '.')
            continue;
        listing->names = memory_grow(listing->names, &capacity, listing->count + 1, sizeof(char *));
        listing->names[listing->count++] = text_duplicate(entry->d_name);
    }
    closedir(folder);
    folder_listing_sort(listing);
    return true;
}

bool path_in_data(char path[PATH_SIZE], const char *relative, error_message *error)
{
    static const char link_to_program[] = "/proc/self/exe";
    char program[PATH_SIZE];
    if (!realpath(link_to_program, program))
        return system_error(error, link_to_program, "find the program");
    for (int level = 0; level < 2 && strchr(program, '/'); level++)
        *strrchr(program, '/') = '\0';
    return text_format(path, PATH_SIZE, "%s/share/muster/%s", program, relative) || too_long(error, relative);
}

/* The XDG specification has relative paths in its variables ignored. */
static void find_xdg_folder(char folder[PATH_SIZE], const char *variable, const char *within_home)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    bool found = base && base[0] == '/'
                     ? text_format(folder, PATH_SIZE, "%s/muster", base)
                     : home && home[0] && text_format(folder, PATH_SIZE, "%s/%s/muster", home, within_home);
    if (!found)
        folder[0] = '\0';
}

void path_of_user_config(char folder[PATH_SIZE])
{
    find_xdg_folder(folder, "XDG_CONFIG_HOME", ".config");
}

void path_of_user_data(char folder[PATH_SIZE])
{
    find_xdg_folder(folder, "XDG_DATA_HOME", ".local/share");
}
