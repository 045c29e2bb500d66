/* Saves that nobody asked for. Each is autosave-N, with an N above all others in its folder, and prunes the rest. */
#ifndef SERVER_ARCHIVE_AUTOSAVE_H
#define SERVER_ARCHIVE_AUTOSAVE_H

#include "base/path.h"
#include "server/play/match_flow.h"

enum {
    /* So many matches keep their latest autosave, and the one that got furthest if that is another. */
    AUTOSAVED_MATCHES = 30,
    /* The most recent of them keep several. */
    RECENT_MATCHES = 3,
    AUTOSAVES_OF_RECENT_MATCH = 3
};

typedef enum {
    AUTOSAVE_PERIODIC,
    /* The match ends here, so its players' running games may keep their groups when it is resumed. */
    AUTOSAVE_AT_STOP
} autosave_reason;

/* Gives the path of the new file. `seat` is as for save_write. */
bool autosave_write(match *game, byte_reader seat, autosave_reason reason, const char *user_folder,
                    char path[PATH_SIZE], error_message *error);
/* The latest sound autosave of a network match that is neither over nor running. */
bool autosave_find_unfinished(const char *user_folder, char path[PATH_SIZE]);

#endif
