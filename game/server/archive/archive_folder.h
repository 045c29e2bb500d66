/* The folders of saved games and replays: safe names and lists. */
#ifndef SERVER_ARCHIVE_ARCHIVE_FOLDER_H
#define SERVER_ARCHIVE_ARCHIVE_FOLDER_H

#include "os/file.h"
#include "server/archive/container.h"

enum {
    ARCHIVE_NAME_SIZE = 128,
    ARCHIVE_DETAIL_SIZE = 128
};

/* The format's folder within the user's, which may be NULL. */
typedef struct {
    const char *user_folder;
    const archive_format *format;
} archive_folder;

/* The file for that name, which may have the suffix already. It refuses a name that could lead anywhere else. */
bool archive_folder_path(archive_folder place, const char *name, char path[PATH_SIZE], error_message *error);
/* Creates the folder, and gives its path. */
bool archive_folder_create(archive_folder place, char folder[PATH_SIZE], error_message *error);
/* As archive_folder_path, and it creates the folder. */
bool archive_folder_prepare(archive_folder place, const char *name, char path[PATH_SIZE], error_message *error);

typedef struct {
    char name[ARCHIVE_NAME_SIZE];
    /* Zeroed if it cannot be read. */
    archive_summary summary;
} archive_entry;

/* Newest first by the dates within the files, for the caller to free. */
archive_entry *archive_folder_list(archive_folder place, size_t *count);
bool archive_entries_have_match(const archive_entry *entries, size_t count, uint64_t match_id);
/* Its map, match time and date, or why it cannot be read. */
void archive_folder_describe(archive_folder place, const char *name, char detail[ARCHIVE_DETAIL_SIZE]);

#endif
