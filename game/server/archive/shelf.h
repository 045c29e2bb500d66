/* The folders of saved games and replays: safe names, lists, and which autosave is next. */
#ifndef SERVER_ARCHIVE_SHELF_H
#define SERVER_ARCHIVE_SHELF_H

#include "os/file.h"
#include "server/archive/container.h"

enum {
    SHELF_NAME_SIZE = 128,
    SHELF_DETAIL_SIZE = 128,
    AUTOSAVE_COUNT = 3
};

/* The format's folder within the user's, which may be NULL. */
typedef struct {
    const char *user_folder;
    const archive_format *format;
} shelf;

/* The file for that name, which may have the suffix already. It refuses a name that could lead anywhere else. */
bool shelf_path(shelf place, const char *name, char path[PATH_SIZE], error_message *error);
/* The same, and it creates the folder. */
bool shelf_prepare(shelf place, const char *name, char path[PATH_SIZE], error_message *error);

typedef struct {
    char name[SHELF_NAME_SIZE];
    /* Its map, match time and date, or why it cannot be read. */
    char detail[SHELF_DETAIL_SIZE];
    int64_t modified_ns;
} shelf_entry;

/* Newest first, for the caller to free. */
shelf_entry *shelf_list(shelf place, size_t *count);
/* The first of the autosaves that is missing, or else the oldest. */
void shelf_next_autosave(shelf place, char name[SHELF_NAME_SIZE]);

#endif
