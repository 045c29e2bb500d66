#include "content/warcraft/archive/storm.h"

#include "base/memory.h"

#include <StormLib.h>

/* StormLib 9.31 gave the function this name. game/CMakeLists.txt looks for it. */
#ifndef STORM_HAS_ERROR_PREFIX
#define SErrGetLastError GetLastError
#endif

#define FILE_PREFIX "file://"

enum {
    NAME_SIZE = 8192
};

storm_archive *storm_open(const char *path)
{
    /* The game reads every map as version 1 and needs no list of members, so protected maps falsify both. */
    const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_FORCE_MPQ_V1;
    /* Without this prefix, StormLib would take a name that begins with "http:" or the like for an address. */
    char name[NAME_SIZE];
    HANDLE archive = NULL;
    int size = snprintf(name, sizeof name, FILE_PREFIX "%s", path);
    return size > 0 && (size_t)size < sizeof name && SFileOpenArchive(name, 0, flags, &archive) ? archive : NULL;
}

void storm_close(storm_archive *archive)
{
    SFileCloseArchive(archive);
}

static storm_result read_member(HANDLE member, size_t limit, uint8_t **data, size_t *size)
{
    DWORD stated = SFileGetFileSize(member, NULL), found = 0;
    if (stated > limit)
        return STORM_TOO_LARGE;
    uint8_t *bytes = memory_allocate(stated, 1);
    if (stated && (!SFileReadFile(member, bytes, stated, &found, NULL) || found != stated)) {
        free(bytes);
        return STORM_DAMAGED;
    }
    *data = bytes;
    *size = stated;
    return STORM_READ;
}

storm_result storm_read(storm_archive *archive, const char *name, size_t limit, uint8_t **data, size_t *size)
{
    HANDLE member = NULL;
    *data = NULL;
    *size = 0;
    if (!SFileOpenFileEx(archive, name, SFILE_OPEN_FROM_MPQ, &member))
        return SErrGetLastError() == ERROR_FILE_NOT_FOUND ? STORM_MISSING : STORM_DAMAGED;
    storm_result result = read_member(member, limit, data, size);
    SFileCloseFile(member);
    return result;
}
