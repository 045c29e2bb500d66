/* Read-only access to files, for the folders that may not call the system. os/file.h has the one for the disk. */
#ifndef BASE_FILE_SOURCE_H
#define BASE_FILE_SOURCE_H

#include "base/bytes.h"
#include "base/error.h"
#include "base/path.h"

typedef struct {
    char **names;
    size_t count;
} folder_listing;

/* Each behaves as the function that os/file.h describes: file_read, file_exists, and so on. */
typedef struct {
    bool (*read)(const char *path, size_t limit, byte_writer *contents, error_message *error);
    bool (*is_file)(const char *path);
    bool (*is_folder)(const char *path);
    bool (*list)(const char *path, folder_listing *listing, error_message *error);
    bool (*path_in_data)(char path[PATH_SIZE], const char *relative, error_message *error);
} file_source;

/* The file as utf8_from_file gives it, for the caller to free, or NULL. */
char *source_read_text(const file_source *files, const char *path, size_t limit, error_message *error);
void folder_listing_sort(folder_listing *listing);
void folder_listing_free(folder_listing *listing);

#endif
