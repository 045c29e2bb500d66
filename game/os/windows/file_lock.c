#include "os/file_lock.h"

#include "base/hash.h"
#include "base/text.h"
#include "os/file_stream.h"

#include <assert.h>
#include <inttypes.h>
#include <windows.h>

enum {
    NAME_SIZE = 64,
    RETRY_MS = 5
};

/*
 * Windows cannot lock a folder, and a locked file cannot be renamed. So the lock is an event that is named after the
 * path, and that exists for as long as its holder keeps it open.
 */
bool file_lock_try(file_lock *lock, const char *path)
{
    assert(!lock->held);
    char real[PATH_SIZE], name[NAME_SIZE];
    if (!path_make_absolute(path, real))
        return true;
    CharLowerA(real);
    text_format(name, sizeof name, "Global\\muster-lock-%016" PRIx64, hash_bytes(HASH_START, real, strlen(real)));
    SetLastError(ERROR_SUCCESS);
    HANDLE event = CreateEventA(NULL, FALSE, FALSE, name);
    bool busy = GetLastError() == ERROR_ALREADY_EXISTS;
    *lock = (file_lock){.held = event != NULL, .handle = (intptr_t)event};
    if (busy)
        file_lock_release(lock);
    return !busy;
}

void file_lock_take(file_lock *lock, const char *path)
{
    while (!file_lock_try(lock, path))
        Sleep(RETRY_MS);
}

void file_lock_release(file_lock *lock)
{
    if (lock->held)
        CloseHandle((HANDLE)lock->handle); /* NOLINT(performance-no-int-to-ptr): it was a handle before. */
    *lock = (file_lock){0};
}
