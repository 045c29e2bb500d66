/* Opens a replay on disk, with its sealed views if its match has turned out to be over. */
#ifndef SERVER_ARCHIVE_REPLAY_FILE_H
#define SERVER_ARCHIVE_REPLAY_FILE_H

#include "server/archive/recording.h"

/* On failure there is nothing to free. */
bool replay_file_read(recording *tape, const char *path, error_message *error);

#endif
