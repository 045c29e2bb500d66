/* What a running match keeps on disk beside its saves: its replay, and its entry among the unfinished matches. */
#ifndef SERVER_ARCHIVE_MATCH_FILES_H
#define SERVER_ARCHIVE_MATCH_FILES_H

#include "server/play/match_flow.h"

typedef struct match_files match_files;

typedef struct {
    /* It must outlive the files. */
    const char *user_folder;
    bool records;
    /* Who plays on this machine and may see their own view in the replay at once, or PLAYER_SLOTS for nobody. */
    uint8_t own_player;
} match_files_options;

/* For a match that has a world and that nobody has joined. With no folder it is NULL, which all the others accept. */
match_files *match_files_open(match *game, match_files_options options);
/* Takes each message that a player is sent. */
void match_files_hear(match_files *files, uint8_t player, byte_reader message);
/* Each failure is reported once, and is no reason to stop the match. */
bool match_files_update(match_files *files, error_message *error);
/* Frees it. A match that is to be resumed must have been saved before. */
bool match_files_close(match_files *files, error_message *error);

#endif
