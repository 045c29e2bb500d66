/* Whole files and folders. Every error names the path and the cause. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include "base/file_source.h"

/* The functions below, to hand to code that may not call them itself. */
extern const file_source disk_files;

/* Appends a regular file of at most `limit` bytes to `contents`. On failure it appends nothing. */
bool file_read(const char *path, size_t limit, byte_writer *contents, error_message *error);
/* As source_read_text, from the disk. */
char *file_read_text(const char *path, size_t limit, error_message *error);
/*
 * Writes beside the file, syncs and renames, so that a failure or a kill leaves the earlier file whole.
 * A symbolic link is followed, and the file's permissions are kept.
 */
bool file_replace(const char *path, const void *data, size_t size, error_message *error);
/* As file_replace, but only its owner may read the file, from its first byte on. */
bool file_replace_private(const char *path, const void *data, size_t size, error_message *error);

/* The second replaces a file of the new name. Unlike the C library's, both take a path of any length on Windows. */
bool file_remove(const char *path);
bool file_rename(const char *from, const char *to);

bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Creates the missing parents too. Only its owner may enter a folder that this creates. */
bool folder_create(const char *path, error_message *error);

/* Sorted by name, without the entries that begin with a dot. */
bool folder_list(const char *path, folder_listing *listing, error_message *error);

/* A path within the shipped data, which lies in ../share/muster from the program, or on Windows in data. */
bool path_in_data(char path[PATH_SIZE], const char *relative, error_message *error);
/*
 * Muster's folders under $XDG_CONFIG_HOME and $XDG_DATA_HOME, or on Windows under AppData and Saved Games. They need
 * not exist. With no home, each is "".
 */
void path_of_user_config(char folder[PATH_SIZE]);
void path_of_user_data(char folder[PATH_SIZE]);

#endif
