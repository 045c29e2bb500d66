/* Whole files and folders. Every error names the path and the cause. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/bytes.h"
#include "base/error.h"

enum {
    PATH_SIZE = 4096
};

/* Appends a regular file of at most `limit` bytes to `contents`. On failure it appends nothing. */
bool file_read(const char *path, size_t limit, byte_writer *contents, error_message *error);
/* The file as utf8_from_file gives it, for the caller to free, or NULL. */
char *file_read_text(const char *path, size_t limit, error_message *error);
/*
 * Writes beside the file, syncs and renames, so that a failure or a kill leaves the earlier file whole.
 * A symbolic link is followed, and the file's permissions are kept.
 */
bool file_replace(const char *path, const void *data, size_t size, error_message *error);

bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Creates the missing parents too. */
bool folder_create(const char *path, error_message *error);

typedef struct {
    char **names;
    size_t count;
} folder_listing;

/* Sorted by name, without the entries that begin with a dot. */
bool folder_list(const char *path, folder_listing *listing, error_message *error);
void folder_listing_free(folder_listing *listing);

/* The part after the last '/'. */
const char *path_name(const char *path);
/* A path within the shipped data, which lies in share/muster beside the program's own folder. */
bool path_in_data(char path[PATH_SIZE], const char *relative, error_message *error);
/* Muster's folders under $XDG_CONFIG_HOME and $XDG_DATA_HOME, which need not exist. With no home, each is "". */
void path_of_user_config(char folder[PATH_SIZE]);
void path_of_user_data(char folder[PATH_SIZE]);

#endif
