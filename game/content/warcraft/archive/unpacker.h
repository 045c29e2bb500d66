/* Unpacks a map's members in a child process, because a damaged archive can make StormLib overrun its buffers. */
#ifndef CONTENT_WARCRAFT_ARCHIVE_UNPACKER_H
#define CONTENT_WARCRAFT_ARCHIVE_UNPACKER_H

#include "content/warcraft/archive/members.h"

/* Into empty members, which need freeing whatever the result. */
bool unpack_members(map_members *members, const char *path, error_message *error);

#endif
