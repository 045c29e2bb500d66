/* The folders of saved games and replays: safe names and lists. */
#ifndef SERVER_ARCHIVE_SHELF_H
#define SERVER_ARCHIVE_SHELF_H

#include "os/file.h"
#include "server/archive/container.h"

enum {
    SHELF_NAME_SIZE = 128,
    SHELF_DETAIL_SIZE = 128
};

/* The format's folder within the user's, which may be NULL. */
typedef struct {
    const char *user_folder;
    const archive_format *format;
} shelf;

/* The file for that name, which may have the suffix already. It refuses a name that could lead anywhere else. */
bool shelf_path(shelf place, const char *name, char path[PATH_SIZE], error_message *error);
/* Creates the folder, and gives its path. */
bool shelf_create(shelf place, char folder[PATH_SIZE], error_message *error);
/* As shelf_path, and it creates the folder. */
bool shelf_prepare(shelf place, const char *name, char path[PATH_SIZE], error_message *error);

typedef struct {
    char name[SHELF_NAME_SIZE];
    /* Zeroed if it cannot be read. */
    archive_summary summary;
} shelf_entry;

/* Newest first by the dates within the files, for the caller to free. */
shelf_entry *shelf_list(shelf place, size_t *count);
/* Its map, match time and date, or why it cannot be read. */
void shelf_describe(shelf place, const char *name, char detail[SHELF_DETAIL_SIZE]);

#endif
