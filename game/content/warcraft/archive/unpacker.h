/* Unpacks a map's members in an isolated job, because a damaged archive can make StormLib overrun its buffers. */
#ifndef CONTENT_WARCRAFT_ARCHIVE_UNPACKER_H
#define CONTENT_WARCRAFT_ARCHIVE_UNPACKER_H

#include "base/system_access.h"
#include "content/warcraft/archive/members.h"

/* Into empty members, which need freeing whatever the result. The error does not name the map. */
bool unpack_members(map_members *members, const system_access *system, const char *path, error_message *error);

#endif
