#include "os/file_lock.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static bool lock_with(file_lock *lock, const char *path, int operation)
{
    assert(!lock->held);
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return true;
    int result = flock(file, operation);
    while (result != 0 && errno == EINTR)
        result = flock(file, operation);
    bool busy = result != 0 && errno == EWOULDBLOCK;
    *lock = (file_lock){.held = result == 0, .handle = file};
    if (!lock->held)
        close(file);
    return !busy;
}

bool file_lock_try(file_lock *lock, const char *path)
{
    return lock_with(lock, path, LOCK_EX | LOCK_NB);
}

void file_lock_take(file_lock *lock, const char *path)
{
    lock_with(lock, path, LOCK_EX);
}

void file_lock_release(file_lock *lock)
{
    if (lock->held)
        close((int)lock->handle);
    *lock = (file_lock){0};
}
