/* Finds the save with which a server of the first release stopped. That release kept no list of unfinished matches. */
#ifndef SERVER_ARCHIVE_VERSION_1_STOP_H
#define SERVER_ARCHIVE_VERSION_1_STOP_H

#include "base/path.h"

#include <stdbool.h>

/* True only if its match is not over, and nothing was played or saved in that folder afterwards. */
bool version_1_stop_find(const char *user_folder, char path[PATH_SIZE]);

#endif
